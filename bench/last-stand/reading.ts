import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { dangerMap, intentionsOf, promptsOf, risksOf, type Work } from '../../src/games/last-stand/advice/index.ts';
import { rules } from '../../src/games/last-stand/rules/game.ts';
import { fateAfter, finished, positions } from '../../tests/support/positions.ts';
import { atMost, type Figure, processorTime, quantile, round, share } from '../figures.ts';

const MOVES = 240;
const TRIES = 50;
/** So many estimates are worked out again with so many times the care. */
const CHECKED = { moves: 30, care: 8 };
const BANDS = [0, 0.02, 0.1, 0.25, 0.5, 1.01];
const ms = (value: number) => `${round(value)} ms`;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const points = (value: number) => (100 * value).toFixed(1);

function shownFor({ state, first }, care?: number): { shown: number; exact: boolean } {
  const { of, exact } = finished(risksOf(state, first, care));
  const { killed, stunned } = of.get(first.unit);
  return { shown: killed + stunned, exact };
}

/** The chance of being stunned or killed that is shown, against how often the real game then does it. */
function calibration(): Figure[] {
  const dice = new FastDice(new Random('calibration'));
  // One game gives many moves that are much alike, so only some are kept.
  const scenes = positions('calibration', 3 * MOVES, [1, 1, 1, 2, 4]).filter((_, place) => place % 3 === 0);
  const rows = scenes.map((scene) => {
    const fates = Array.from({ length: TRIES }, () => fateAfter(scene.state, scene.first, dice));
    return { scene, ...shownFor(scene), seen: fates.filter((fate) => fate !== 'standing').length / TRIES };
  });
  const errors = new Random('checked')
    .shuffled(rows.filter(({ exact, shown, seen }) => !exact && shown + seen > 0))
    .slice(0, CHECKED.moves)
    .map(({ scene, shown }) => Math.abs(shown - shownFor(scene, CHECKED.care).shown));
  const never = rows.filter(({ exact, shown }) => exact && shown === 0);
  return [
    ...BANDS.slice(1).map((high, place) => {
      const band = rows.filter(({ shown }) => shown >= BANDS[place] && shown < high);
      const seen = mean(band.map((row) => row.seen));
      const margin = 1.96 * Math.sqrt((seen * (1 - seen)) / (band.length * TRIES));
      return {
        what: `Risk shown as ${BANDS[place] * 100} to ${Math.min(100, high * 100)}% (${band.length} moves, ${TRIES} times each): shown; happened`,
        value: `${share(mean(band.map(({ shown }) => shown)))}; ${share(seen)} ± ${points(margin)}`,
      };
    }),
    atMost(
      `Of ${never.length} moves shown to have no risk at all, those after which the hero ever fell`,
      never.filter(({ seen }) => seen > 0).length,
      0,
      String,
    ),
    { what: 'Risks that are exact', value: share(rows.filter(({ exact }) => exact).length / rows.length) },
    {
      what: `An estimate’s distance from one with ${CHECKED.care} times the care, in points (${errors.length} moves): mean; greatest`,
      value: `${points(mean(errors))}; ${points(Math.max(...errors))}`,
    },
  ];
}

function timings(heroes: number): Figure[] {
  const scenes = positions('timing', 90, [heroes]).filter((_, place) => place % 3 === 0);
  const steps: number[] = [];
  const timed = (work: Work<unknown, unknown>): number => {
    const begun = processorTime();
    for (let last = begun, done = false; !done; last = processorTime()) {
      done = work.next().done;
      steps.push(processorTime() - last);
    }
    return processorTime() - begun;
  };
  const spread = (what: string, times: number[]): Figure => ({
    what: `${what}: median; slowest`,
    value: `${ms(quantile(times, 0.5))}; ${ms(quantile(times, 1))}`,
  });
  const units = quantile(
    scenes.map(({ state }) => state.units.length),
    0.5,
  );
  const risks = scenes.map(({ state, first }) => timed(risksOf(state, first)));
  const intentions = scenes.map(({ state, first }) => timed(intentionsOf(state, first)));
  const maps = scenes
    .filter((_, place) => place % 6 === 0)
    .map(({ state, first: { seat } }) =>
      timed(dangerMap(state, promptsOf(state, seat, rules.decision(state, seat))[0])),
    );
  return [
    spread(`Intentions among ${units} units`, intentions),
    spread('… the risk of one move', risks),
    spread('… a danger map', maps),
    atMost('… work between two pauses, 99.9th percentile', quantile(steps, 0.999), 1000 / 60, ms),
  ];
}

export function reading(): Figure[] {
  return [...calibration(), ...timings(1), ...timings(4)];
}
