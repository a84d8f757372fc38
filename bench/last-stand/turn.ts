import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { campaignInput } from '../../src/games/last-stand/bots/campaign.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import type { State } from '../../src/games/last-stand/model/state.ts';
import type { Profile } from '../../src/games/last-stand/model/unit.ts';
import { atMost, type Figure, processorTime, round } from '../figures.ts';

const { rules, bots } = lastStand;
const content = lastStand.content();
const ROUNDS = 3;

const HERO: Profile = { name: 'Hero', quality: 2, rules: ['Tough', 'Armored', 'Regeneration'] };
const MIX: Profile[] = [
  { name: 'Walker', quality: 5, rules: [] },
  { name: 'Walker', quality: 5, rules: [] },
  { name: 'Runner', quality: 5, rules: ['Fast'] },
  { name: 'Archer', quality: 6, rules: ['Shooter (medium)'] },
];

function isHordeTurn({ phase }: State): boolean {
  return phase.type === 'battle' && phase.turn === 'horde';
}

/** The state as each of a wave's first horde turns begins, with four heroes on a themed table. */
function turnsOf(size: number, seed: string): State[] {
  const random = new Random(seed);
  const playout = { botFor: () => bots.standard, context: { content, random }, dice: new FastDice(random) };
  const players = [1, 2, 3, 4].map(() => ({ heroes: [HERO], points: 0 }));
  const state = rules.setup({ ...campaignInput({ seed }), players, startWave: 30 }, content, playout.dice);
  const troops = MIX.map((type) => ({ ...type, count: size / MIX.length }));
  rules.apply(state, 'horde', { type: 'muster', army: { name: 'Crowd', troops } }, playout.dice);
  const turns: State[] = [];
  while (turns.length < ROUNDS) {
    playOut(rules, state, { ...playout, until: isHordeTurn });
    if (state.wavesCleared > 0 || !isHordeTurn(state)) break;
    turns.push(copy(state));
    playOut(rules, state, { ...playout, until: (now) => !isHordeTurn(now) });
  }
  return turns;
}

function timed(turn: State): { acted: number; took: number } {
  const state = copy(turn);
  const random = new Random('turn');
  const started = processorTime();
  const acted = playOut(rules, state, {
    botFor: () => bots.standard,
    context: { content, random },
    dice: new FastDice(random),
    until: (now) => !isHordeTurn(now),
  });
  return { acted, took: processorTime() - started };
}

/**
 * The horde's mind and the rules together, for every unit of the horde. Each turn has its best time of several, which leaves
 * out compiling and surveying the table. The two sizes alternate, so that both meet the same machine and no route is remembered.
 */
export function hordeTurn(tables = 12, repeats = 7): Figure[] {
  const turns = Array.from({ length: tables }, (_, table) => `turn ${table}`).flatMap((seed) =>
    [20, 200].flatMap((size) => turnsOf(size, seed).map((state) => ({ size, state, acted: 0, took: Infinity }))),
  );
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const turn of turns) {
      const { acted, took } = timed(turn.state);
      Object.assign(turn, { acted, took: Math.min(took, turn.took) });
    }
  }
  const [small, large] = [20, 200].map((wanted) => {
    const own = turns.filter(({ size }) => size === wanted);
    const total = (key: 'acted' | 'took') => own.reduce((sum, turn) => sum + turn[key], 0);
    return { turn: total('took') / own.length, activation: total('took') / total('acted') };
  });
  return [
    atMost('A horde turn of 20 units', small.turn, 1000 / 60, (ms) => `${round(ms)} ms`),
    atMost(`A horde turn of 200 units (${round(large.turn)} ms) against one of 20`, large.turn / small.turn, 14),
    { what: '… counting only units that acted', value: `${round((10 * large.activation) / small.activation)} ×` },
  ];
}
