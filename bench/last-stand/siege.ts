import type { BotName } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { percent } from '../../src/engine/text/words.ts';
import { bots, hasStalled } from '../../src/games/last-stand/bots/index.ts';
import { firstSiege } from '../../src/games/last-stand/bots/siege-preset.ts';
import { CONTENT, SIEGE_HEROES, TIERS } from '../../src/games/last-stand/content/index.ts';
import { HORDE, LAST_WAVE, type Profile, type Settings } from '../../src/games/last-stand/model/index.ts';
import { rules } from '../../src/games/last-stand/rules/game.ts';
import { atMost, type Figure, round, share } from '../figures.ts';
import { ELUSIVE } from './campaigns.ts';

export interface Plan {
  seed: string;
  heroes: Profile[];
  bot?: BotName;
  tier?: number;
  settings?: Partial<Settings>;
}

export function playSiege({ seed, heroes, bot = 'standard', tier = 1, settings }: Plan) {
  const dice = new FastDice(new Random(`dice/${seed}`));
  const preset = firstSiege(new Random(seed), CONTENT);
  const input = {
    ...preset,
    players: heroes.map(({ name, quality, rules }) => ({ heroes: [{ name, quality, rules }] })),
    settings: { ...preset.settings, ...settings },
    siege: { tiers: tier, heroes: [] },
  };
  const state = rules.setup(input, CONTENT, dice);
  const waves: { kind: string; rounds: number; routed: boolean; decks: boolean; saved?: boolean }[] = [];
  playOut(rules, state, {
    botFor: (seat) => (seat === HORDE ? bots.standard : bots[bot]),
    context: { content: CONTENT, random: new Random(`bots/${seed}`) },
    dice,
    until: hasStalled,
    log(event) {
      const wave = waves[waves.length - 1];
      if (event.type === 'wave-chosen') {
        const decks = state.terrain.pieces.some((piece) => piece.kinds.includes('deck'));
        waves.push({ kind: event.assault.boss?.name ?? event.assault.kind, rounds: 0, routed: false, decks });
      }
      if (event.type === 'turn') wave.rounds = event.round;
      if (event.type === 'morale') wave.routed = true;
      if (event.type === 'ward') wave.saved = event.saved;
    },
  });
  return { won: state.won, stalled: hasStalled(state), waves, hero: state.players[0].heroes[0] };
}

type Run = ReturnType<typeof playSiege>;

/** The ready-made heroes take turns to lead. */
export const partyFor = (run: number, size: number) =>
  Array.from({ length: size }, (_, place) => SIEGE_HEROES[(run + place) % SIEGE_HEROES.length]);

function runsOf(count: number, { party = 1, ...plan }: Partial<Plan> & { party?: number } = {}): Run[] {
  return Array.from({ length: Math.ceil(count) }, (_, run) =>
    playSiege({ seed: `siege ${run}`, heroes: partyFor(run, party), ...plan }),
  );
}

const wonIn = (runs: Run[]) => runs.filter(({ won }) => won).length / runs.length;
const points = (gap: number) => `${(100 * gap).toFixed(1)} points`;

/** The share of the waves from `first` to `last` that were fought and lost. */
function riskIn(runs: Run[], first: number, last = first): number {
  const falls = runs.filter(({ won, waves }) => !won && waves.length >= first && waves.length <= last);
  return falls.length / runs.flatMap(({ waves }) => waves.slice(first - 1, last)).length;
}

function risks(runs: Run[]): Figure[] {
  const [early, middle, late] = [riskIn(runs, 1, 3), riskIn(runs, 4, 7), riskIn(runs, 8, 10)];
  const each = Array.from({ length: LAST_WAVE }, (_, wave) => percent(riskIn(runs, wave + 1)));
  return [
    { what: 'Risk of falling in a wave: waves 1 to 3', value: share(early), target: ['under 5%', early < 0.05] },
    { what: '… waves 4 to 7', value: share(middle), target: ['more', middle > early] },
    {
      what: '… waves 8 to 10',
      value: share(late),
      target: ['more again, and at least 10%', late > middle && late >= 0.1],
    },
    { what: '… each wave', value: each.join(', ') },
  ];
}

function variety(runs: Run[]): Figure[] {
  const rates = SIEGE_HEROES.map(({ name }) => wonIn(runs.filter(({ hero }) => hero.name === name)));
  const each = SIEGE_HEROES.map(({ name }, place) => `${name} ${percent(rates[place])}`).join(', ');
  const winners = runs.filter(({ won }) => won);
  // The three ranges of Shooter are one rule.
  const held = winners.flatMap(({ hero }) => hero.rules.map((rule) => rule.split(' (')[0]));
  const holders = (rule: string) => held.filter((other) => other === rule).length / winners.length;
  const [commonest] = [...new Set(held)].sort((a, b) => holders(b) - holders(a));
  return [
    atMost(`Best against worst ready-made hero (${each})`, Math.max(...rates) - Math.min(...rates), 0.15, points),
    {
      what: `The commonest rule among ${winners.length} winning heroes (${commonest})`,
      value: share(holders(commonest)),
      target: ['under 70%', holders(commonest) < 0.7],
    },
  ];
}

function stalls(count: number): Figure {
  const runs = Array.from({ length: count }, (_, run) => {
    const random = new Random(`elusive ${run}`);
    const settings = { morale: random.between(0, 3) > 0, pushing: random.between(0, 1) > 0 };
    const heroes = Array.from({ length: random.pick([1, 1, 1, 2]) }, () => random.pick(ELUSIVE));
    return playSiege({
      seed: `elusive ${run}`,
      heroes,
      settings,
      bot: random.pick(['standard', 'standard', 'greedy', 'random']),
    });
  });
  const waves = runs.flatMap((run) => run.waves);
  const longest = Math.max(...waves.map(({ rounds }) => rounds));
  const what = `Stalled among ${round(count)} Sieges with fast, flying and hiding heroes (${waves.filter(({ decks }) => decks).length} of ${waves.length} waves had decks; the longest took ${longest} rounds)`;
  return atMost(what, runs.filter(({ stalled }) => stalled).length, 0, String);
}

export function siege(count = 1000): Figure[] {
  const alone = runsOf(count);
  const won = wonIn(alone);
  const byRandom = wonIn(runsOf(count / 2, { bot: 'random' }));
  const waves = alone.flatMap((run) => run.waves);
  const few = Math.ceil(count / 5);
  const parties = [2, 4].map((party): Figure => {
    const rate = wonIn(runsOf(few, { party }));
    return {
      what: `… with ${party} heroes, of ${few}`,
      value: share(rate),
      target: ['within 15 points of one', Math.abs(rate - won) <= 0.15],
    };
  });
  return [
    {
      what: `First-tier Sieges won by the standard bot alone, of ${round(count)}`,
      value: share(won),
      target: ['35 to 50%', won >= 0.35 && won <= 0.5],
    },
    {
      what: `… by the random bot, of ${Math.ceil(count / 2)}`,
      value: share(byRandom),
      target: ['under 2%', byRandom < 0.02],
    },
    ...parties,
    ...risks(alone),
    ...variety(alone),
    {
      what: 'Rounds in a wave, and waves that end in a rout',
      value: `${round(waves.reduce((sum, { rounds }) => sum + rounds, 0) / waves.length)}, ${percent(waves.filter(({ routed }) => routed).length / waves.length)}`,
    },
    {
      what: `Won at each harder tier, of ${few}`,
      value: TIERS.slice(1)
        .map((_, step) => percent(wonIn(runsOf(few, { tier: step + 2 }))))
        .join(', '),
    },
    stalls(count),
  ];
}
