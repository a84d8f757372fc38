import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { SIDES } from '../../../games/final-stand/model/fight.ts';
import { VOLUMES } from '../../../games/final-stand/model/state.ts';
import type { Action } from '../../../games/final-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Stepper, Switch } from '../../kit/controls.tsx';
import { DiceRow } from '../../kit/Die.tsx';
import { nameOf, offersOf, useTable } from '../handle.ts';
import { Words } from '../parts/inputs.tsx';
import { labelled } from '../parts/words.ts';

function FreeDice({ seat }: { seat: Seat }): ReactNode {
  const { act, lines } = useTable();
  const [count, setCount] = useState(1);
  const [words, setWords] = useState('');
  const latest = lines.findLast(({ event }) => event.type === 'free-roll');
  return (
    <div className="fs-inline">
      <Stepper label="Free dice" value={count} min={1} max={20} onChange={setCount} />
      <Words label="What for" value={words} onChange={setWords} />
      <Button onClick={() => act(seat, { type: 'free-roll', count, words })}>Roll them</Button>
      <span role="status" className="fs-free-dice">
        <DiceRow faces={latest?.rolls.flatMap(({ faces }) => faces) ?? []} />
      </span>
    </div>
  );
}

/** What the GM can do to the game as a whole. `onDone` is for the rulings whose result is best seen on the stage. */
export function TableRulings({ seat, onDone }: { seat: Seat; onDone(): void }): ReactNode {
  const table = useTable();
  const { view, act } = table;
  const { settings, story, fight } = view;
  const may = (type: 'end-fight' | 'recap' | 'overrule-score'): boolean => offersOf(table, type).length > 0;
  const conclude = async (action: Action): Promise<void> => {
    if (await act(seat, action)) onDone();
  };
  const loser = (winner: (typeof SIDES)[number]): string => {
    if (fight?.opponents.length === 0) return nameOf(view, fight.party[winner === 'party' ? 1 : 0] ?? '');
    return winner === 'party' ? 'The opposition' : 'The party';
  };
  return (
    <>
      {may('end-fight') && (
        <fieldset className="row">
          <legend className="field-label">End the fight</legend>
          {SIDES.flatMap((winner) =>
            (['flight', 'surrender'] as const).map((how) => (
              <Button key={winner + how} onClick={() => conclude({ type: 'end-fight', winner, how })}>
                {loser(winner)} {how === 'flight' ? 'flees' : 'surrenders'}
              </Button>
            )),
          )}
        </fieldset>
      )}
      <FreeDice seat={seat} />
      <Segmented
        label="Volume"
        value={settings.volume}
        options={labelled(VOLUMES)}
        onChange={(volume) => act(seat, { type: 'volume', volume })}
      />
      <Switch
        label="Pairs fight at once"
        value={settings.simultaneous}
        onChange={(on) => act(seat, { type: 'simultaneous', on })}
      />
      {story && may('overrule-score') && (
        <div className="fs-inline">
          <Stepper
            label="Players’ levels"
            value={story.score.players}
            min={0}
            max={99}
            onChange={(value) => act(seat, { type: 'overrule-score', what: 'players', value })}
          />
          <Stepper
            label="GM’s levels"
            value={story.score.gm}
            min={0}
            max={99}
            onChange={(value) => act(seat, { type: 'overrule-score', what: 'gm', value })}
          />
        </div>
      )}
      <div className="row">
        {may('recap') && <Button onClick={() => conclude({ type: 'recap' })}>Read a recap</Button>}
        {offersOf(table, 'veto-reward')[0]?.seats.map((player) => (
          <Button key={player} onClick={() => conclude({ type: 'veto-reward', seat: player })}>
            Ask {nameOf(view, player)} for another reward
          </Button>
        ))}
      </div>
      {offersOf(table, 'strike-claim')[0]?.claims.map(({ id, fighter, name, chi, words }) => (
        <div key={id} className="row">
          <p className="grow">
            <strong>
              {nameOf(view, fighter)}: {name}, {chi} Chi.
            </strong>{' '}
            {words}
          </p>
          <Button
            small
            aria-label={`Strike out ${nameOf(view, fighter)}’s ${name}`}
            onClick={() => act(seat, { type: 'strike-claim', claim: id })}
          >
            Strike out
          </Button>
        </div>
      ))}
    </>
  );
}
