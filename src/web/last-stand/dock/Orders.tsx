import { type ReactNode, use, useMemo, useState } from 'react';
import {
  type BoardPrompt,
  type BoardPromptOf,
  planOf,
  suggestionsFor,
  unranked,
  whyNotAct,
  withSpell,
} from '../../../games/last-stand/advice/index.ts';
import { inches, type State, unitOf } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Guided } from '../../kit/guided.ts';
import { spendPress } from '../../kit/press.tsx';
import { useShortcuts } from '../../kit/shortcut.ts';
import { useRule } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tip.tsx';
import { roundOf } from '../play/describe.ts';
import type { Planner } from '../play/usePlanner.ts';
import { UnitChips } from '../units/controls.tsx';
import { tintOf, UnitCard } from '../units/UnitCard.tsx';
import { PlanButton } from './PlanButton.tsx';

interface OrdersProps<Kind extends BoardPrompt = BoardPrompt> {
  view: State;
  planner: Planner;
  prompt: Kind;
}

const SHORT_LIST = 4;
const WAITS = ['hold', 'hunker', 'guard'] as const;

function headingOf(prompt: BoardPrompt): string {
  const { name } = prompt.unit;
  if (prompt.type === 'place') return `Set up ${name}${prompt.stealthy ? ', out of the red' : ''}`;
  if (prompt.type === 'activate') return `${prompt.ready.extra ? 'An extra action' : 'Orders'} for ${name}`;
  const far = inches(prompt.reach);
  return prompt.gait === 'push' ? `Push ${name} up to ${far}` : `${name} may move ${far}`;
}

/** The chosen model, and a list of sensible things for it to do. */
export function Orders({ view, planner, prompt, children }: OrdersProps & { children: ReactNode }): ReactNode {
  const [all, setAll] = useState(false);
  const suggestions = useMemo(() => suggestionsFor(view, prompt), [view, prompt]);
  const ranked = all ? suggestions : suggestions.slice(0, SHORT_LIST);
  const listed = use(Guided) ? unranked(ranked) : ranked;
  useShortcuts(
    Object.fromEntries(listed.slice(0, 9).map(({ plan }, place) => [place + 1, () => planner.commit(plan.action)])),
  );
  const heading = headingOf(prompt);
  const routine = prompt.type === 'activate' && !prompt.ready.extra;

  return (
    <>
      {prompt.type === 'activate' && <h3 className={routine ? 'visually-hidden' : undefined}>{heading}</h3>}
      <div className="ls-in-hand">
        {prompt.type === 'activate' ? (
          <UnitCard unit={prompt.unit} side={prompt.unit.side} tint={tintOf(view, prompt.unit)} />
        ) : (
          <h3>{heading}</h3>
        )}
        {children}
      </div>
      {planner.via.length > 0 && (
        <p className="row">
          <span className="grow">Go on from the waypoint.</span>
          <Button small data-next onClick={planner.cancel}>
            Start over
          </Button>
        </p>
      )}
      <Advice view={view} prompt={prompt} />
      <fieldset className="ls-picks ls-plans" aria-label="Sensible moves">
        {[...listed.entries()].map(([place, { label, plan }]) => (
          <PlanButton
            key={place}
            view={view}
            plan={plan}
            label={label}
            planner={planner}
            autoFocus={place === SHORT_LIST}
          />
        ))}
      </fieldset>
      <div className="ls-chips">
        {listed.length < suggestions.length && (
          <Button
            small
            onClick={() => {
              spendPress();
              setAll(true);
            }}
          >
            {suggestions.length - listed.length} more
          </Button>
        )}
        {prompt.type === 'activate' &&
          WAITS.map((type) => <Wait key={type} type={type} view={view} planner={planner} prompt={prompt} />)}
      </div>
      {prompt.type === 'activate' && prompt.ready.mayLead.length > 1 && (
        <Lead view={view} planner={planner} prompt={prompt} />
      )}
    </>
  );
}

/** One tip at a time, each when it is first of use. */
function Advice({ view, prompt }: Omit<OrdersProps, 'planner'>): ReactNode {
  if (prompt.type === 'place' && !prompt.stealthy)
    return <Tip id="last-stand-place">Pick any spot on the table. The horde comes from the edges.</Tip>;
  if (prompt.type !== 'activate' || view.phase.type !== 'battle') return null;
  if (view.phase.round === 1) {
    return (
      <Tip id="last-stand-move">
        Blue is an Advance, which can end in a shot; the dashed line is a Rush. One tap takes a move from this list.
      </Tip>
    );
  }
  if (view.units.some(({ stunned, side }) => stunned && side !== prompt.unit.side)) {
    return <Tip id="last-stand-stunned">A model on its side is stunned. Charge it, or land a shot, to finish it.</Tip>;
  }
  return null;
}

function Wait({
  type,
  view,
  planner,
  prompt,
}: OrdersProps<BoardPromptOf<'activate'>> & { type: (typeof WAITS)[number] }): ReactNode {
  const entry = useRule(type);
  const action = { type, unit: prompt.unit.id };
  return (
    <Button
      small
      tip={entry?.text}
      whyNot={whyNotAct(view, action)}
      onClick={() => planner.commit(withSpell(view, prompt, planOf(view, prompt, action)).action)}
    >
      {entry?.title}
    </Button>
  );
}

/** The list's own "Give orders" goes to the nearest. This lets the player say who comes first. */
function Lead({ view, planner, prompt: { unit, ready } }: OrdersProps<BoardPromptOf<'activate'>>): ReactNode {
  const [picked, setFirst] = useDraft<string[]>(`orders of ${unit.id} in ${roundOf(view)}`, []);
  const first = picked.filter((id) => ready.mayLead.includes(id));
  const friends = [...first, ...ready.mayLead.filter((id) => !first.includes(id))];
  return (
    <details className="ls-fold">
      <summary>Choose who gets orders</summary>
      <div className="ls-section">
        <UnitChips
          ranked
          question="Pick them in order"
          units={ready.mayLead.map((id) => unitOf(view, id))}
          picked={first}
          onChange={setFirst}
        />
        <Button small look="primary" onClick={() => planner.commit({ type: 'lead', unit: unit.id, friends })}>
          Roll for orders
        </Button>
      </div>
    </details>
  );
}
