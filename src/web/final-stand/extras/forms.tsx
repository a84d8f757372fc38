/** What a player can do out of turn, one small form each. */

import { type ReactNode, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Action, DuelKind, Orders as StandingOrders } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Stepper, Switch } from '../../kit/controls.tsx';
import { useDraft, useDrafts } from '../../kit/drafts.tsx';
import { useRule } from '../../kit/Term.tsx';
import { POSES, type Pose } from '../art/poses.ts';
import { FIGHT_NAMES, labelled, Tiles, Words } from '../parts/inputs.tsx';
import { Splitter } from '../parts/Piles.tsx';
import { findFighter, nameOf, useTable } from '../playback/handle.ts';
import { PartForm } from '../prompts/story/scenes.tsx';
import { Tableau } from '../stage/Tableau.tsx';
import { whereabouts } from '../story/whereabouts.ts';
import { type FormProps, Someone } from './ExtraButton.tsx';

interface TellingProps {
  rule: string;
  cast: Cast;
  ask: string;
  deed: string;
  action(words: string): Action;
  take(action: Action): Promise<boolean>;
  children?: ReactNode;
}

/** A picture, the rule, the choices, room for the player's own words, and the button. */
function Telling({ rule, cast, ask, deed, action, take, children }: TellingProps): ReactNode {
  const [words, setWords] = useDraft('words', '');
  const form = useDrafts();
  return (
    <>
      <Vignette cast={cast} />
      <p className="muted">{useRule(rule)?.text}</p>
      {children}
      <Words
        label={ask}
        rows={2}
        placeholder="Leave it empty, and the narrator will tell it."
        value={words}
        onChange={setWords}
      />
      <Button look="primary" onClick={async () => (await take(action(words))) && form.discard()}>
        {deed}
      </Button>
    </>
  );
}

/** One of the options, which may have changed since it was chosen. */
function useOneOf<T>(name: string, options: readonly T[]): [chosen: T, choose: (option: T) => void] {
  const first = must(options[0]);
  const [chosen, choose] = useDraft(name, first);
  return [options.includes(chosen) ? chosen : first, choose];
}

export function Confidence({ offer, take }: FormProps<'confidence'>): ReactNode {
  const [wanted, setEnergy] = useDraft('energy', 1);
  const energy = Math.min(wanted, offer.most);
  return (
    <Telling
      rule="Confidence"
      cast={[[offer.seat, POSES.triumph]]}
      ask="Your handicap"
      deed={`Give up ${energy} energy`}
      action={(words) => ({ type: 'confidence', energy, words })}
      take={take}
    >
      <Stepper label="Energy" value={energy} min={1} max={offer.most} onChange={setEnergy} />
    </Telling>
  );
}

export function Resplit({ offer: { seat, price }, take }: FormProps<'resplit'>): ReactNode {
  const fighter = must(findFighter(useTable().view, seat));
  const [split, setSplit] = useDraft(`split of ${fighter.sheet.action}`, fighter.split);
  return (
    <Telling
      rule={price > 0 ? 'Realign' : 'Training montage'}
      cast={[[seat, POSES.kick]]}
      ask="How you train"
      deed={price > 0 ? `Realign for ${price} Chi` : 'Run the montage'}
      action={(words) => ({ type: 'resplit', split, words })}
      take={take}
    >
      <Splitter label="New split" value={split} onChange={setSplit} />
    </Telling>
  );
}

export function Challenge({ offer: { seat, targets, kinds }, take }: FormProps<'challenge'>): ReactNode {
  const { view } = useTable();
  const [to, setTo] = useOneOf('against', targets);
  const [kind, setKind] = useOneOf<DuelKind>('kind', kinds);
  return (
    <Telling
      rule="Duel"
      cast={[[seat], [to]]}
      ask="Your challenge"
      deed={`Call ${nameOf(view, to)} out`}
      action={(words) => ({ type: 'challenge', to, kind, words })}
      take={take}
    >
      <Someone label="Against" among={targets} value={to} onChange={setTo} />
      <Segmented label="Kind" value={kind} options={labelled(kinds, FIGHT_NAMES)} onChange={setKind} />
    </Telling>
  );
}

export function Slay({ offer: { seat, fighters }, take }: FormProps<'slay'>): ReactNode {
  const { view } = useTable();
  const [fighter, setFighter] = useOneOf('fallen', fighters);
  return (
    <Telling
      rule="knockout"
      cast={[
        [seat, POSES.coil],
        [fighter, POSES.fallen],
      ]}
      ask="How it ends"
      deed={`Declare ${nameOf(view, fighter)} dead`}
      action={(words) => ({ type: 'slay', fighter, words })}
      take={take}
    >
      <Someone label="The fallen" among={fighters} value={fighter} onChange={setFighter} />
    </Telling>
  );
}

export function Meditate({ offer: { seat }, take }: FormProps<'meditate'>): ReactNode {
  return (
    <Telling
      rule="Meditation"
      cast={[[seat, POSES.salute]]}
      ask="How you still your mind"
      deed="Meditate"
      action={(words) => ({ type: 'meditate', words })}
      take={take}
    />
  );
}

export function Aside({ take }: FormProps<'part'>): ReactNode {
  const [part, setPart, discard] = useDraft('part', { line: '', deed: '' });
  return <PartForm value={part} onChange={setPart} onPlay={async (action) => (await take(action)) && discard()} />;
}

export function Orders({ offer: { seat, fighters } }: FormProps<'orders'>): ReactNode {
  const { view, act } = useTable();
  const [fighter, setFighter] = useState(must(fighters[0]));
  const orders = findFighter(view, fighter)?.orders;
  if (!orders) return null;
  const order = (change: Partial<StandingOrders>): Promise<boolean> =>
    act(seat, { type: 'orders', fighter, orders: { ...orders, ...change } });
  return (
    <>
      <p className="muted">
        Standing orders answer for you, so that you are asked less. None of them lets a KO through unasked.
      </p>
      <Someone label="For" among={fighters} value={fighter} onChange={setFighter} />
      <Segmented
        label="Take anything under this much damage"
        value={orders.takeUnder}
        options={[0, 2, 3, 4, 5].map((value) => ({ value, label: value || 'Always ask' }))}
        onChange={(takeUnder) => order({ takeUnder })}
      />
      <Switch
        label="Lose moves from my largest pile"
        value={orders.autoDiscard}
        onChange={(autoDiscard) => order({ autoDiscard })}
      />
      <Switch
        label="Never stop to turn failed dice"
        value={orders.skipStance}
        onChange={(skipStance) => order({ skipStance })}
      />
    </>
  );
}

/** The fighters in a deed, by id. Without a pose, each stands at ease. */
type Cast = readonly [id: string, pose?: Pose][];

/** A deed that is about to be done, pictured where the party is. */
function Vignette({ cast }: { cast: Cast }): ReactNode {
  const table = useTable();
  const party = cast.flatMap(([id, pose]) => {
    const sheet = findFighter(table.view, id)?.sheet;
    return sheet ? [{ sheet, pose }] : [];
  });
  return (
    <div className="fs-vignette">
      <Tableau {...whereabouts(table)} party={party} />
    </div>
  );
}

/** Quirks and flourishes, each with a line to use or rewrite. */
export function Claims({ offer: { offers }, take }: FormProps<'claim'>): ReactNode {
  const [name, setName, forgetName] = useDraft('claim', offers.find(({ pays }) => pays > 0)?.name);
  const claim = offers.find((each) => each.name === name) ?? offers[0];
  const [words, setWords, discard] = useDraft(`words for ${claim?.name}`, claim?.suggestion ?? '');
  if (!claim) return null;
  const make = async (): Promise<void> => {
    if (!(await take({ type: 'claim', name: claim.name, words }))) return;
    discard();
    forgetName();
  };
  const tiles = offers.map((each) => ({
    value: each.name,
    label: each.name,
    picture: (
      <span className="fs-pay">{each.pays > 0 ? `+${each.pays} Chi` : each.left > 0 ? 'Not now' : 'Spent'}</span>
    ),
    note: `${each.kind}, ${each.left} of ${each.uses} left`,
  }));
  return (
    <>
      <Tiles label="Something to say or do" width="6.4rem" value={claim.name} tiles={tiles} onChange={setName} />
      {claim.pays === 0 && claim.left > 0 && (
        <p className="muted">
          {claim.name} is worth {claim.chi} Chi. {claim.untimely}
        </p>
      )}
      <Words label="In your words" rows={3} value={words} onChange={setWords} />
      <Button look="primary" onClick={make}>
        {claim.pays > 0 ? `Claim ${claim.pays} Chi` : 'Do it for nothing'}
      </Button>
    </>
  );
}
