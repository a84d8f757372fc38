import { type ReactNode, useMemo, useState } from 'react';
import { inches } from '../../../games/last-stand/geometry/measure.ts';
import type { State } from '../../../games/last-stand/model/state.ts';
import type { Errand, ErrandOf } from '../../../games/last-stand/preview/errands.ts';
import { planOf } from '../../../games/last-stand/preview/plans.ts';
import { suggestionsFor } from '../../../games/last-stand/preview/suggestions.ts';
import { actionFault } from '../../../games/last-stand/rules/legality.ts';
import { allowance } from '../../../games/last-stand/rules/movement.ts';
import { unitOf } from '../../../games/last-stand/rules/targets.ts';
import { Button } from '../../kit/Button.tsx';
import { useShortcuts } from '../../kit/shortcut.ts';
import { useRule } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tip.tsx';
import { tintOf } from '../play/tints.ts';
import { type Planner, withSpell } from '../play/usePlanner.ts';
import { UnitCard } from '../units/UnitCard.tsx';
import { UnitChips } from '../units/UnitChips.tsx';
import { PlanButton } from './PlanButton.tsx';

interface OrdersProps<Kind extends Errand = Errand> {
  view: State;
  planner: Planner;
  errand: Kind;
}

const SHORT_LIST = 4;
const WAITS = ['hold', 'hunker', 'guard'] as const;

function headingOf(view: State, errand: Errand): string {
  const { name } = errand.unit;
  if (errand.type === 'place') return `Set up ${name}${errand.stealthy ? ', out of the red' : ''}`;
  if (errand.type === 'activate') return `${errand.ready.extra ? 'An extra action' : 'Orders'} for ${name}`;
  const far = inches(allowance(view, errand.unit, errand.gait));
  return errand.gait === 'push' ? `Push ${name} up to ${far}` : `${name} may move ${far}`;
}

/** The chosen model, and a list of sensible things for it to do. */
export function Orders({ view, planner, errand, children }: OrdersProps & { children: ReactNode }): ReactNode {
  const [all, setAll] = useState(false);
  const suggestions = useMemo(() => suggestionsFor(view, errand), [view, errand]);
  const listed = all ? suggestions : suggestions.slice(0, SHORT_LIST);
  useShortcuts(
    Object.fromEntries(listed.slice(0, 9).map(({ plan }, place) => [place + 1, () => planner.commit(plan.action)])),
  );
  const heading = headingOf(view, errand);
  const routine = errand.type === 'activate' && !errand.ready.extra;

  return (
    <>
      {errand.type === 'activate' && <h3 className={routine ? 'visually-hidden' : undefined}>{heading}</h3>}
      <div className="ls-in-hand">
        {errand.type === 'activate' ? (
          <UnitCard unit={errand.unit} side={errand.unit.side} tint={tintOf(view, errand.unit)} />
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
      <Advice view={view} errand={errand} />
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
          <Button small onClick={() => setAll(true)}>
            {suggestions.length - listed.length} more
          </Button>
        )}
        {errand.type === 'activate' &&
          WAITS.map((type) => <Wait key={type} type={type} view={view} planner={planner} errand={errand} />)}
      </div>
      {errand.type === 'activate' && errand.ready.mayLead.length > 1 && (
        <Lead view={view} planner={planner} errand={errand} />
      )}
    </>
  );
}

/** One tip at a time, each when it is first of use. */
function Advice({ view, errand }: Omit<OrdersProps, 'planner'>): ReactNode {
  if (errand.type === 'place' && !errand.stealthy)
    return <Tip id="last-stand-place">Pick any spot on the table. The horde comes from the edges.</Tip>;
  if (errand.type !== 'activate' || view.phase.type !== 'battle') return null;
  if (view.phase.round === 1) {
    return (
      <Tip id="last-stand-move">
        Blue is an Advance, which can end in a shot; the dashed line is a Rush. On touch, tap twice.
      </Tip>
    );
  }
  if (view.units.some(({ stunned, side }) => stunned && side !== errand.unit.side)) {
    return <Tip id="last-stand-stunned">A model on its side is stunned. Charge it, or land a shot, to finish it.</Tip>;
  }
  return null;
}

function Wait({
  type,
  view,
  planner,
  errand,
}: OrdersProps<ErrandOf<'activate'>> & { type: (typeof WAITS)[number] }): ReactNode {
  const entry = useRule(type);
  const action = { type, unit: errand.unit.id };
  return (
    <Button
      small
      tip={entry?.text}
      whyNot={actionFault(view, action)}
      onClick={() => planner.commit(withSpell(view, errand, planOf(view, errand, action)).action)}
    >
      {entry?.title}
    </Button>
  );
}

/** The list's own "Give orders" goes to the nearest. This lets the player say who comes first. */
function Lead({ view, planner, errand: { unit, ready } }: OrdersProps<ErrandOf<'activate'>>): ReactNode {
  const [first, setFirst] = useState<string[]>([]);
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
