import type { ReactNode } from 'react';
import type { LastStand } from '../../../games/last-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import type { TableHandle } from '../../screens.ts';
import { awaitedIn } from '../play/awaited.ts';
import { tintOf } from '../play/tints.ts';
import { useNextFocus } from '../play/useNextFocus.ts';
import { useOnChange } from '../play/useOnChange.ts';
import type { Planner } from '../play/usePlanner.ts';
import { Portrait } from '../units/UnitCard.tsx';
import { AimCard } from './AimCard.tsx';
import { Ending } from './Ending.tsx';
import { Forces } from './Forces.tsx';
import { Orders } from './Orders.tsx';
import { PlanSummary } from './PlanButton.tsx';
import { EdgePrompt, GuardPrompt, StandingOrders } from './Prompts.tsx';
import './dock.css';

interface DockProps {
  table: TableHandle<LastStand>;
  planner: Planner;
}

/** Beside the board or beneath it: the decision in hand, and then who is on the table. */
export function Dock({ table, planner }: DockProps): ReactNode {
  const { view, outcome } = table;
  const { aim, pinned } = planner;
  const docked = pinned && aim?.by !== 'mouse' ? aim : null;
  const decisions = table.turns.map(({ decision }) => decision?.type).join();
  const key = `${planner.key}/${decisions}/${docked !== null}/${planner.via.length}/${outcome?.result}`;
  const element = useNextFocus<HTMLElement>(key);
  useOnChange(key, () => element.current?.scrollTo(0, 0));

  return (
    <section className="ls-dock" ref={element} aria-label="Orders">
      <div className="ls-section" key={key}>
        {docked ? <AimCard view={view} planner={planner} aim={docked} /> : <Question table={table} planner={planner} />}
      </div>
      <div className="visually-hidden" aria-live="polite">
        {aim?.by === 'keys' && !pinned && <Cursor table={table} planner={planner} />}
      </div>
      {!outcome && <Forces view={view} planner={planner} />}
      {!outcome && <StandingOrders table={table} />}
    </section>
  );
}

function Question({ table, planner }: DockProps): ReactNode {
  const { view, turns, seats, outcome } = table;
  if (outcome) return <Ending table={table} outcome={outcome} />;
  for (const { seat, decision } of turns) {
    if (decision?.type === 'choose-edges') return <EdgePrompt table={table} seat={seat} decision={decision} />;
    if (decision?.type === 'guard-shot') return <GuardPrompt table={table} seat={seat} decision={decision} />;
  }
  const { errand, errands } = planner;
  if (!errand) {
    const awaited = awaitedIn(seats);
    const turn = view.phase.type === 'battle' && view.phase.turn === 'horde' ? 'The horde’s turn' : 'The heroes’ turn';
    return (
      <>
        <h3>{view.phase.type === 'battle' ? turn : 'The horde comes on'}</h3>
        {!table.beat && awaited && <p className="muted">Waiting for {awaited}.</p>}
      </>
    );
  }
  return (
    <Orders view={view} planner={planner} errand={errand}>
      {errands.length > 1 && (
        <fieldset className="ls-party" aria-label="Who goes next">
          {errands.map(({ unit }) => (
            <Button
              key={unit.id}
              look="bare"
              className="ls-pick"
              aria-label={unit.name}
              aria-pressed={unit === errand.unit}
              onClick={() => planner.choose(unit.id)}
            >
              <Portrait unit={unit} side={unit.side} tint={tintOf(view, unit)} />
            </Button>
          ))}
        </fieldset>
      )}
    </Orders>
  );
}

/** Says what is under the keyboard's cursor. */
function Cursor({ table: { view }, planner: { aim } }: DockProps): ReactNode {
  const [plan] = aim?.plans ?? [];
  return (
    <>
      {aim?.unit?.name} {aim?.faults.join(' ')}
      {plan && <PlanSummary view={view} plan={plan} />}
    </>
  );
}
