import type { BotName } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { campaignInput, hasStalled } from '../../src/games/last-stand/bots/index.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { HEROES } from '../../src/games/last-stand/content/index.ts';
import { HORDE } from '../../src/games/last-stand/model/index.ts';
import { type Figure, share } from '../figures.ts';

const { rules, bots } = lastStand;
const content = lastStand.content();
/** Too few for a rollout, so the figure is that of the expert's judgment alone. */
const STEPS = 1;
const TARGET = 0.1;

/** The standard bot does the shopping, and its income has dice of its own, so both bots field the same hero in every wave. */
function wins(bot: BotName, run: number): boolean {
  const seed = `expert ${run}`;
  const input = campaignInput({ seed, players: [{ heroes: [HEROES[run % HEROES.length]] }], difficulty: 'printed' });
  const state = rules.setup(input, content, new FastDice(new Random(seed)));
  const botFor = (seat: string) => bots[seat === HORDE || state.phase.type === 'camp' ? 'standard' : bot];
  while (state.phase.type !== 'over' && !hasStalled(state)) {
    const { wave } = state.limits;
    const [fighting, income] = ['wave', 'income'].map((what) => new FastDice(new Random(`${what} ${wave}/${seed}`)));
    const of = (purpose: string) => (purpose === 'points' ? income : fighting);
    playOut(rules, state, {
      botFor,
      context: { content, random: new Random(`bots ${wave}/${seed}`), steps: STEPS },
      dice: {
        test: (need, purpose, roller) => of(purpose).test(need, purpose, roller),
        grade: (needs, purpose, roller) => of(purpose).grade(needs, purpose, roller),
        successes: (count, need, purpose, roller) => of(purpose).successes(count, need, purpose, roller),
        face: (purpose, roller) => of(purpose).face(purpose, roller),
      },
      until: (now) => now.limits.wave !== wave || hasStalled(now),
    });
  }
  return state.won;
}

/** The printed campaign, with the ready-made heroes in turn. Both bots meet the same tables and waves. */
export function expertGain(campaigns = 1200): Figure[] {
  const pairs = Array.from({ length: campaigns }, (_, run) => [+wins('expert', run), +wins('standard', run)]);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / campaigns;
  const gains = pairs.map(([expert, standard]) => expert - standard);
  const gain = mean(gains);
  const margin = 1.96 * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (campaigns - 1));
  const [expert, standard] = [0, 1].map((side) => share(mean(pairs.map((pair) => pair[side]))));
  const points = (value: number) => (100 * value).toFixed(1);
  return [
    {
      what: `Printed campaigns won by expert (${STEPS} step, ${expert}) over standard (${standard}), with the same hero and purchases, ${campaigns} pairs`,
      value: `${points(gain)} points (${points(gain - margin)} to ${points(gain + margin)})`,
      target: [`at least ${points(TARGET)} points`, gain >= TARGET],
    },
  ];
}
