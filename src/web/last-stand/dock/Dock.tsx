import { type ReactNode, useState } from 'react';
import { gap, inches, type LastStand, type State, sideOf, type Unit } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import type { TableHandle } from '../../screens.ts';
import { awaitedIn } from '../play/describe.ts';
import { useNextFocus, useOnChange } from '../play/useOnChange.ts';
import type { Planner } from '../play/usePlanner.ts';
import { DangerKey } from '../reading/DangerMap.tsx';
import { EnemyIntention, HordeReport } from '../reading/Outlook.tsx';
import { TokenButton } from '../units/Tokens.tsx';
import { conditionsOf, Portrait, tintOf } from '../units/UnitCard.tsx';
import { AimCard } from './AimCard.tsx';
import { Orders } from './Orders.tsx';
import { PlanSummary } from './PlanButton.tsx';
import { EdgePrompt, GuardPrompt, StandingOrders } from './Prompts.tsx';
import './dock.css';
import type { Outcome } from '../../../engine/game.ts';
import { Veterans } from '../shelf/Keep.tsx';
import { Invitation, RunAtAGlance, Takeaway } from '../siege/Aftermath.tsx';
import { Briefing } from '../siege/Briefing.tsx';
import { ArmyList, Figures } from '../units/Datasheet.tsx';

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
      <DangerKey view={view} planner={planner} />
      <div className="ls-section" key={key}>
        {docked ? <AimCard view={view} planner={planner} aim={docked} /> : <Question table={table} planner={planner} />}
      </div>
      <div className="visually-hidden" aria-live="polite">
        {aim?.by === 'keys' && !pinned && <Cursor table={table} planner={planner} />}
      </div>
      {view.phase.type === 'battle' && <HordeReport view={view} premise={planner.premise} />}
      {!outcome && <Forces view={view} planner={planner} />}
      {!outcome && <StandingOrders table={table} />}
      <TokenButton table={table} />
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
  const { prompt, prompts } = planner;
  if (!prompt) {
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
    <Orders view={view} planner={planner} prompt={prompt}>
      {prompts.length > 1 && (
        <fieldset className="ls-party" aria-label="Who goes next">
          {prompts.map(({ unit }) => (
            <Button
              key={unit.id}
              look="bare"
              className="ls-pick"
              aria-label={unit.name}
              aria-pressed={unit === prompt.unit}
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
function Cursor({ table: { view }, planner: { aim, premise } }: DockProps): ReactNode {
  const [plan] = aim?.plans ?? [];
  return (
    <>
      {aim?.unit?.name} {aim?.objections.join(' ')}
      {aim?.unit && <EnemyIntention view={view} premise={premise} unit={aim.unit} />}
      {plan && <PlanSummary view={view} plan={plan} />}
    </>
  );
}

/** Everyone on the table, as a way to point at them without a pointer. */
function Forces({ view, planner }: { view: State; planner: Planner }): ReactNode {
  const { prompt } = planner;
  const [open, setOpen] = useState(false);
  const from = prompt && prompt.type !== 'place' ? prompt.unit : undefined;
  const away = (unit: Unit): number => (from ? gap(from.at, unit.at) : 0);
  const others = view.units.filter((unit) => unit !== from).sort((a, b) => away(a) - away(b));
  return (
    <>
      {view.army && (
        <section className="ls-section">
          <h3>{view.army.name}</h3>
          {view.siege?.assault ? (
            <Briefing assault={{ ...view.siege.assault, army: view.army }} />
          ) : (
            <ArmyList army={view.army} />
          )}
        </section>
      )}
      {others.length > 0 && (
        <details className="ls-fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Everyone on the table</summary>
          <div className="ls-picks">
            {open &&
              others.map((unit) => (
                <Button key={unit.id} look="bare" className="ls-pick ls-small" onClick={() => planner.inspect(unit)}>
                  <Portrait unit={unit} side={unit.side} tint={tintOf(view, unit)} />
                  <span>
                    <strong>{unit.name}</strong>
                    <small>
                      {[from && `${inches(away(unit))} away`, ...conditionsOf(unit)].filter(Boolean).join(', ')}
                    </small>
                  </span>
                </Button>
              ))}
          </div>
        </details>
      )}
    </>
  );
}

function Ending({ table, outcome }: { table: TableHandle<LastStand>; outcome: Outcome }): ReactNode {
  const { view, lines, turns } = table;
  const heroes = new Set(
    lines.flatMap(({ event }) => (event.type === 'placed' ? sideOf(event, 'heroes') : [])).map(({ id }) => id),
  );
  const onward = turns.find(({ extras }) => extras.some(({ type }) => type === 'play-on'));
  const tallies = {
    'Waves beaten': view.wavesCleared,
    Slain: lines.filter(({ event }) => event.type === 'killed' && !heroes.has(event.unit)).length,
    Routed: lines.reduce((sum, { event }) => sum + (event.type === 'morale' ? event.routed.length : 0), 0),
    Rounds: lines.filter(({ event }) => event.type === 'turn' && event.side === 'heroes').length,
  };
  return (
    <div className="ls-ending">
      <h2 tabIndex={-1} data-next={!onward || view.siege !== undefined || undefined}>
        {outcome.summary}
      </h2>
      <div className="ls-tallies">
        <Figures figures={Object.entries(tallies).map(([label, count]) => ({ label, value: `${count}` }))} />
      </div>
      <Takeaway view={view} unranked={table.unranked} />
      {onward && (
        <Button
          look={view.siege ? 'normal' : 'primary'}
          data-next
          onClick={() => table.act(onward.seat, { type: 'play-on' })}
        >
          Play on, without end
        </Button>
      )}
      {table.ending}
      <Invitation view={view} playing={turns.length > 0} />
      <RunAtAGlance lines={lines} />
      <Veterans players={view.players} />
    </div>
  );
}
