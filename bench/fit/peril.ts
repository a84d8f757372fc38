// Fits the network of bots/peril.ts to its own play, by temporal differences, and rewrites bots/peril-weights.ts.
// `peril.ts CAMPAIGNS` goes on from the weights that are there, and `peril.ts CAMPAIGNS afresh` starts anew. Format afterwards.
import { writeFileSync } from 'node:fs';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { optionsFor } from '../../src/games/last-stand/advice/options.ts';
import { sensiblePosts } from '../../src/games/last-stand/advice/sensible.ts';
import { buildHero, campaignInput } from '../../src/games/last-stand/bots/campaign.ts';
import { CharmedDice, harmOf } from '../../src/games/last-stand/bots/charm.ts';
import { ATTACKS, LAST_ROUND, Peril } from '../../src/games/last-stand/bots/peril.ts';
import { WEIGHTS } from '../../src/games/last-stand/bots/peril-weights.ts';
import { opening, standard } from '../../src/games/last-stand/bots/standard.ts';
import { CONTENT } from '../../src/games/last-stand/content/index.ts';
import { HORDE, heroesOf, type State } from '../../src/games/last-stand/model/state.ts';
import { rules } from '../../src/games/last-stand/rules/game.ts';
import { freeSpotNear } from '../../src/games/last-stand/rules/table-setup.ts';
import { ELUSIVE } from '../last-stand/campaigns.ts';
import { Learner, type Sample } from './learner.ts';

const FILE = new URL('../../src/games/last-stand/bots/peril-weights.ts', import.meta.url);
const [size = '1000', afresh] = process.argv.slice(2);
const CAMPAIGNS = Number(size);
const known = afresh ? undefined : WEIGHTS;
/** A new network first watches so many campaigns of the standard bot's. */
const APPRENTICESHIP = known ? 0 : 250;
/** The share of moves made at random, and how much of each later surprise is put down to a position. */
const EXPLORING = 0.06;
const LAMBDA = 0.6;
/** What a round costs, in the network's units, so that it never prefers to run for ever. */
const ROUND = 0.006;
const REMEMBERED = 80_000;
const REPLAYS = 24;

const random = new Random(`peril/${known?.output}`);
const learner = new Learner({ member: 24, facts: 14, hidden: 24 }, random);
Object.assign(learner.network, known);
const memory: Sample[] = [];
let seen = 0;

interface Step {
  sample: Sample;
  guess: number;
  /** The harm of the horde's turn, and then what is expected of the hero's best answer. */
  outcome: number;
  /** Whether that answer was made, so that what followed tells of this position too. */
  followed: boolean;
}

const veteran = buildHero('expert', random, CONTENT);

function heroFor(run: number) {
  if (run % 10 === 0) return random.pick([...ELUSIVE, veteran, veteran]);
  return buildHero(run % 20 === 1 ? 'random' : 'standard', random, CONTENT);
}

/** Plays a campaign in which the horde never hits. Returns its positions, each with the harm that came of it. */
function play(run: number): Step[] {
  const players = [{ heroes: [heroFor(run)] }];
  const difficulty = random.pick(['normal', 'printed', 'printed', 'brutal'] as const);
  const dice = new CharmedDice(random, (roller) => rules.seatOf(state, roller) === HORDE);
  const state: State = rules.setup(campaignInput({ seed: random.seed(), players, difficulty }), CONTENT, dice);
  const steps: Step[] = [];
  let open: Step | undefined;
  let unit = 1;
  const perilNow = () => new Peril(learner.network, state, state.phase, heroesOf(state)[0]);

  const hero = (_, seat, context) => {
    const asked = rules.decision(state, seat);
    if (asked.type === 'place') {
      const [model] = state.reserve.filter(({ id }) => id === asked.units[0]);
      const anywhere = freeSpotNear(state, { x: random.between(100, 4700), y: random.between(100, 4700) });
      const at =
        asked.stealthy || random.fraction() < 0.6 ? random.pick(sensiblePosts(state, model).slice(0, 4)).at : anywhere;
      return { action: { type: 'place', unit: model.id, at } };
    }
    if (asked.type !== 'activate') return standard(state, seat, context);
    const opener = opening(state, asked.ready[0]);
    if (opener) return opener;
    const peril = perilNow();
    const options = optionsFor(state, asked.ready[0]);
    const wounds = (run < APPRENTICESHIP ? options.slice(0, 1) : options).map((option) => peril.of(option));
    const least = Math.min(...wounds);
    const overdue = state.phase.round > LAST_ROUND;
    const explores = random.fraction() < EXPLORING;
    if (open) Object.assign(open, { outcome: open.outcome + least / unit, followed: !explores && !overdue });
    open = undefined;
    if (overdue) return options[0];
    return explores ? random.pick(options) : options[wounds.indexOf(least)];
  };
  const log = (event) => {
    if (event.type === 'cleared') open = undefined;
    else if (event.type === 'turn' && event.side === 'horde' && !heroesOf(state)[0].stunned) {
      const peril = perilNow();
      const sample = { ...peril.figures(), target: 0 };
      unit = ATTACKS * peril.scale;
      open = { sample, guess: learner.guess(sample), outcome: ROUND, followed: false };
      steps.push(open);
    } else if (open && event.type !== 'wounded') open.outcome += harmOf(state, event) / unit;
  };
  playOut(rules, state, {
    botFor: (seat) => (seat === HORDE ? standard : hero),
    context: { content: CONTENT, random },
    dice,
    log,
  });
  // A wave that was lost to a mishap says nothing of its last position.
  if (open) open.outcome = open.guess;
  let surprise = 0;
  for (const step of steps.toReversed()) {
    step.sample.target = Math.max(
      0,
      step.outcome + (step.followed ? (run < APPRENTICESHIP ? 0.9 : LAMBDA) * surprise : 0),
    );
    surprise = step.sample.target - step.guess;
  }
  return steps;
}

for (let run = 0; run < CAMPAIGNS; run++) {
  const steps = play(run);
  for (const { sample } of steps) memory[seen++ % REMEMBERED] = sample;
  const rate = 0.002 * Math.min((run + 1) / 100, 1, 0.03 + 1.3 * (1 - run / CAMPAIGNS));
  const recent = Math.min(memory.length, Math.ceil(0.7 * seen));
  learner.learn(
    Array.from({ length: REPLAYS * steps.length }, () => memory[(seen - random.between(1, recent)) % REMEMBERED]),
    rate,
  );
  if (run % 250 === 249) console.log(`${run + 1} campaigns, ${seen} positions`);
}
const weights = JSON.stringify(learner.network, (_, value) => (typeof value === 'number' ? +value.toFixed(3) : value));
writeFileSync(
  FILE,
  `// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: bench/fit/peril.ts writes these figures\nimport type { Network } from './network.ts';\n\nexport const WEIGHTS: Network = ${weights};\n`,
);
