import skull from 'icon:death-skull';
import { memo, type ReactNode, useMemo } from 'react';
import { percent } from '../../../engine/text/words.ts';
import { BASE, inches, TABLE } from '../../../games/last-stand/geometry/measure.ts';
import type { State } from '../../../games/last-stand/model/state.ts';
import type { Point } from '../../../games/last-stand/model/terrain.ts';
import type { Errand } from '../../../games/last-stand/preview/errands.ts';
import type { Plan, Strike } from '../../../games/last-stand/preview/plans.ts';
import { previewAttack } from '../../../games/last-stand/preview/pointer.ts';
import { reachOf } from '../../../games/last-stand/preview/reach.ts';
import { measure } from '../../../games/last-stand/preview/ruler.ts';
import { threatsTo } from '../../../games/last-stand/preview/threats.ts';
import { STEALTH_GAP } from '../../../games/last-stand/rules/deployment.ts';
import { enemiesOf, findUnit } from '../../../games/last-stand/rules/targets.ts';
import type { Pace } from '../../../games/last-stand/tactics/paths.ts';
import { disc, outline } from '../art/shapes.ts';
import { Halo, type Ink, Pin, Plate, Thread } from '../board/marks.tsx';
import { Ghost } from './Models.tsx';
import type { Planner } from './usePlanner.ts';

/** The ground that the chosen model can reach, or that a Stealthy one must keep out of. */
export const Reach = memo(function Reach(props: { view: State; errand: Errand; via?: Point[] | undefined }): ReactNode {
  const { view, errand, via } = props;
  if (errand.type === 'place') {
    const near = errand.stealthy ? enemiesOf(view, errand.unit) : [];
    return (
      <svg width={TABLE} height={TABLE} aria-hidden="true">
        <path className="ls-forbidden" d={near.map(({ at }) => disc(at, STEALTH_GAP + BASE)).join('')} />
      </svg>
    );
  }
  const paces: Pace[] = errand.type === 'shift' ? [errand.gait] : ['rush', 'advance'];
  return paces.map((pace) => {
    const d = reachOf(view, errand.unit, pace, via).map(outline).join('');
    return (
      <g key={pace} className={`ls-reach ls-${pace === 'rush' ? 'rush' : 'advance'}`}>
        <path d={d} />
        <g className="ls-thread">
          <path d={d} />
          <path d={d} />
        </g>
      </g>
    );
  });
});

const GAIT_INKS = { advance: 'advance', rush: 'rush', charge: 'attack', step: 'advance', push: 'advance' } as const;

/** A plan's path, lines of fire and dangers, which go under the models. */
export function PlanLines({ view, planner }: { view: State; planner: Planner }): ReactNode {
  const { shown: plan, aim, errand, via } = planner;
  const from = errand && errand.type !== 'place' && errand.unit.at;
  if (!plan) {
    const enemy = aim?.unit && aim.unit.side !== errand?.unit.side && aim.unit;
    return (
      <>
        {from && via.length > 0 && <Thread points={[from, ...via]} ink="advance" />}
        {from && enemy && <Thread points={[from, enemy.at]} ink="barred" />}
      </>
    );
  }
  const { after, route, move, strikes } = plan;
  const others = aim?.plans.includes(plan) && !aim.unit ? aim.plans.flatMap((other) => other.strikes.slice(0, 1)) : [];
  const threats = plan.final ? threatsTo(view, after) : [];
  const sightLine = (faint: boolean) => (strike: Strike) =>
    strike.kind !== 'charge' && (
      <Thread
        key={`${strike.kind}${strike.target.id}`}
        points={[after.at, strike.target.at]}
        ink="attack"
        faint={faint}
      />
    );
  return (
    <>
      {threats.map(({ enemy }) => (
        <g key={enemy.id}>
          <Thread points={[enemy.at, after.at]} ink="threat" faint={threats.length > 3} />
          <Halo at={enemy.at} ink="threat" />
        </g>
      ))}
      <g>
        {others
          .filter(({ target }, place) => others.findIndex((other) => other.target === target) === place)
          .map(sightLine(true))}
      </g>
      {strikes.map(sightLine(false))}
      {move && <Thread points={route} ink={GAIT_INKS[move.gait]} />}
    </>
  );
}

/** The chosen model's ring, its ghost, and the figures, which go over the models. */
export function PlanMarks({ view, planner }: { view: State; planner: Planner }): ReactNode {
  const { shown: plan, aim, errand, errands, via } = planner;
  const inReach = useMemo(
    () =>
      errand?.type === 'activate'
        ? enemiesOf(view, errand.unit).flatMap((enemy) => previewAttack(view, errand, enemy).plans[0]?.strikes[0] ?? [])
        : [],
    [view, errand],
  );
  const strikes = plan
    ? [...plan.strikes, ...(aim?.plans.includes(plan) ? aim.plans.flatMap((other) => other.strikes) : [])]
    : inReach;
  const waypoint = via.at(-1);
  return (
    <>
      {errands.map(
        ({ unit }) =>
          'at' in unit && <Halo key={unit.id} at={unit.at} ink={unit === errand?.unit ? 'attack' : 'barred'} />,
      )}
      {waypoint && (
        <Pin at={waypoint}>
          <circle r="5" fill="#fff" stroke="#14170f" />
        </Pin>
      )}
      {plan && (plan.move || plan.action.type === 'place') && (
        <Ghost model={plan.after} at={plan.after.at} view={view} />
      )}
      {plan?.move && <MovePlate plan={plan} ink={GAIT_INKS[plan.move.gait]} />}
      {strikes
        .filter(({ target }, place) => strikes.findIndex((other) => other.target === target) === place)
        .map(({ target, odds, cover }) => (
          <Plate key={target.id} at={target.at} ink="attack" lift={-29} icon={skull}>
            {`${percent(odds.target.killed)}${cover ? ', cover' : ''}`}
          </Plate>
        ))}
    </>
  );
}

function MovePlate({ plan: { after, move }, ink }: { plan: Plan; ink: Ink }): ReactNode {
  return (
    move && (
      <Plate at={after.at} ink={move.dangerous ? 'threat' : ink} lift={29}>
        {`${move.gait} ${inches(move.length)} of ${inches(move.allowance)}${move.dangerous ? ', dangerous' : ''}`}
      </Plate>
    )
  );
}

/** The shot that a Guard is being asked about. */
export function GuardLine({ view, ids }: { view: State; ids: { unit: string; target: string } }): ReactNode {
  const [guard, target] = [findUnit(view, ids.unit), findUnit(view, ids.target)];
  if (!guard || !target) return null;
  return (
    <>
      <Thread points={[guard.at, target.at]} ink="attack" />
      <Halo at={target.at} ink="attack" />
    </>
  );
}

const SIGHTS = { clear: 'in sight', cover: 'in sight, with cover', blocked: 'out of sight' };

export function readRuler(view: State, from: Point, to: Point): string {
  const { length, sight } = measure(view, from, to);
  return `${inches(length)}, ${SIGHTS[sight]}`;
}
