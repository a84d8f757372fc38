import skull from 'icon:death-skull';
import hazard from 'icon:hazard-sign';
import { memo, type ReactNode, useMemo } from 'react';
import { percent } from '../../../engine/text/words.ts';
import {
  type BoardPrompt,
  keepOutOf,
  measure,
  type Plan,
  previewAttack,
  type Risks,
  reachesOf,
  type Strike,
} from '../../../games/last-stand/advice/index.ts';
import {
  BOARD_SIZE,
  enemiesOf,
  findUnit,
  inches,
  type Point,
  type State,
} from '../../../games/last-stand/model/index.ts';
import { disc, outline } from '../art/shapes.ts';
import { Halo, type Label, Pin, Plates, Thread } from '../board/marks.tsx';
import { DangerMarks } from '../reading/DangerMap.tsx';
import { IntentionBadges, IntentionLines } from '../reading/Intentions.tsx';
import { useRisks } from '../reading/useReading.ts';
import { chanceIn, SLIGHT } from '../reading/words.ts';
import { Ghost } from './Models.tsx';
import type { Planner } from './usePlanner.ts';

/** The ground that the chosen model can reach, or that a Stealthy one must keep out of. */
export const Reach = memo(function Reach(props: {
  view: State;
  prompt: BoardPrompt;
  via?: Point[] | undefined;
}): ReactNode {
  const { view, prompt, via } = props;
  if (prompt.type === 'place') {
    return (
      <svg width={BOARD_SIZE} height={BOARD_SIZE} aria-hidden="true">
        <path
          className="ls-forbidden"
          d={keepOutOf(view, prompt)
            .map(({ at, radius }) => disc(at, radius))
            .join('')}
        />
      </svg>
    );
  }
  return reachesOf(view, prompt, via).map(({ pace, region, daring }) => {
    const d = region.map(outline).join('');
    if (daring) return <path key="daring" className="ls-daring" d={d} />;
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

/** The reading of the horde, a plan's path and lines of fire, and the chosen model's ring and ghost, which go under the models. */
export function PlanLines(props: { view: State; planner: Planner }): ReactNode {
  const { prompt, prompts, shown } = props.planner;
  return (
    <>
      <DangerMarks {...props} />
      <IntentionLines {...props} />
      <OwnLines planner={props.planner} />
      {prompts.map(
        ({ unit }) =>
          'at' in unit && <Halo key={unit.id} at={unit.at} ink={unit === prompt?.unit ? 'attack' : 'barred'} />,
      )}
      {relocates(shown) && <Ghost model={shown.after} at={shown.after.at} view={props.view} />}
    </>
  );
}

function relocates(plan: Plan | null): plan is Plan {
  return Boolean(plan?.move) || plan?.action.type === 'place';
}

function OwnLines({ planner }: { planner: Planner }): ReactNode {
  const { shown: plan, aim, prompt, via } = planner;
  const from = prompt && prompt.type !== 'place' && prompt.unit.at;
  if (!plan) {
    const enemy = aim?.unit && aim.unit.side !== prompt?.unit.side && aim.unit;
    return (
      <>
        {from && via.length > 0 && <Thread points={[from, ...via]} ink="advance" />}
        {from && enemy && <Thread points={[from, enemy.at]} ink="barred" />}
      </>
    );
  }
  const { after, route, move, strikes } = plan;
  const others = aim?.plans.includes(plan) && !aim.unit ? aim.plans.flatMap((other) => other.strikes.slice(0, 1)) : [];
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

/** The outline of the ghost's base, and the odds, which go over the models. */
export function PlanMarks({ view, planner }: { view: State; planner: Planner }): ReactNode {
  const { shown: plan, aim, prompt, via } = planner;
  const inReach = useMemo(
    () =>
      prompt?.type === 'activate'
        ? enemiesOf(view, prompt.unit).flatMap((enemy) => previewAttack(view, prompt, enemy).plans[0]?.strikes[0] ?? [])
        : [],
    [view, prompt],
  );
  const strikes = plan
    ? [...plan.strikes, ...(aim?.plans.includes(plan) ? aim.plans.flatMap((other) => other.strikes) : [])]
    : inReach;
  const odds = strikes
    .filter(({ target }, place) => strikes.findIndex((other) => other.target === target) === place)
    .map(
      ({ target, odds: { target: fate }, cover }): Label => ({
        at: target.at,
        ink: 'attack',
        icon: skull,
        text: `${percent(fate.killed)}${cover ? ', cover' : ''}`,
      }),
    );
  const waypoint = via.at(-1);
  const risks = useRisks(view, planner.premise);
  return (
    <>
      <IntentionBadges view={view} planner={planner} />
      {waypoint && (
        <Pin at={waypoint}>
          <circle r="5" fill="#fff" stroke="#14170f" />
        </Pin>
      )}
      {relocates(plan) && <Halo at={plan.after.at} ink="plain" />}
      <Plates
        labels={[...labelOfMove(plan), ...labelsOfRisks(view, plan, risks), ...odds]}
        models={[...view.units, ...(plan ? [plan.after] : [])].map(({ at }) => at)}
      />
    </>
  );
}

function labelOfMove(plan: Plan | null): Label[] {
  if (!plan?.move) return [];
  const { gait, length, allowance, dangerous, leaps } = plan.move;
  const risks = `${dangerous ? ', dangerous' : ''}${leaps.length > 0 ? ', over an edge' : ''}`;
  const text = `${gait} ${inches(length)} of ${inches(allowance)}${risks}`;
  return [{ at: plan.after.at, ink: risks ? 'threat' : GAIT_INKS[gait], text }];
}

/** The chance of being stunned or killed, beside each on the heroes' side that runs any. */
function labelsOfRisks(view: State, plan: Plan | null, risks: Risks | undefined): Label[] {
  return [...(risks?.of ?? [])].flatMap(([id, { killed, stunned }]): Label | [] => {
    const model = id === plan?.after.id ? plan.after : findUnit(view, id);
    if (!risks || !model || killed + stunned < SLIGHT) return [];
    const exact = risks.exact && !view.settings.personAsHorde;
    const text = `${exact ? '' : '≈'}${chanceIn(killed + stunned, exact)} risk`;
    return { at: model.at, ink: 'threat', icon: hazard, text };
  });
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
