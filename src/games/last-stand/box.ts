import type { GameBox, Rematch } from '../../engine/box.ts';
import type { Tagged } from '../../engine/game.ts';
import { isObject } from '../../engine/json.ts';
import type { Random } from '../../engine/random.ts';
import { listed } from '../../engine/text/words.ts';
import { buildHero } from './bots/campaign.ts';
import { game } from './bots/candidates.ts';
import { bots } from './bots/index.ts';
import { scoring } from './bots/scoring.ts';
import { anotherSiege, firstSiege, memory } from './bots/siege-preset.ts';
import { generateTerrain } from './bots/terrain.ts';
import { CONTENT } from './content/index.ts';
import { type Action, type ActionOf, actionSchema } from './model/action.ts';
import { DEFAULT_SETTINGS, DIFFICULTY_NAMES, type Entrant, type Input, inputSchema } from './model/input.ts';
import { MIGRATIONS } from './model/migrations.ts';
import { MAX_CHOICES } from './model/siege.ts';
import { type State, seatAt, stateSchema } from './model/state.ts';
import type { Content, LastStand } from './model/types.ts';
import { withToken } from './model/unit.ts';
import { introduce, narrator } from './narration/index.ts';
import { errata } from './rules/errata.ts';
import { faults } from './rules/faults.ts';
import { isSlowToCheck } from './rules/geometry/flaws.ts';
import { mayReplace } from './rules/host.ts';
import { readPack } from './sheets/pack.ts';

export const lastStand: GameBox<LastStand> = {
  id: 'last-stand',
  rulesVersion: errata.version,
  errata,
  migrations: MIGRATIONS,
  rules: game,
  schemas: { input: inputSchema, action: actionSchema, state: stateSchema },
  content: (pack) => (pack?.trim() ? readPack(pack).value : CONTENT),
  presets: { quick, siege: firstSiege },
  bots,
  faults,
  isSlowToCheck: (value) => [value, ...choicesIn(value)].some(isSlowToCheck),
  isDraw: ({ type }) => type === 'herald' || type === 'stock',
  isLook,
  describe,
  /** A newcomer brings one profile, or a whole entrant. */
  enrol: (character, replacing) => ({
    type: 'enrol',
    player: isObject(character) && 'heroes' in character ? character : { heroes: [character] },
    ...(replacing && { replacing }),
  }),
  mayReplace,
  withNewcomers,
  rematch: (input, change, random, content = CONTENT) =>
    input.siege ? anotherSiege(input, input.siege, random, content) : rematch(input, change, random),
  memory,
  scoring,
  narrator: () => narrator(),
  introduce,
};

/** The waves that a Siege's state, not yet checked, has on offer. Each may have a table of its own. */
function choicesIn(value: unknown): unknown[] {
  const choices = isObject(value) && isObject(value.siege) && value.siege.choices;
  return Array.isArray(choices) ? choices.slice(0, MAX_CHOICES) : [];
}

function quick(random: Random, content: Content): Input {
  const seed = random.seed();
  return {
    seed,
    players: [{ heroes: [buildHero('standard', random, content)] }],
    terrain: generateTerrain(seed),
    difficulty: 'normal',
    settings: { ...DEFAULT_SETTINGS },
  };
}

function describe({ players, terrain, limits, siege }: State): { title: string; progress: string } {
  if (siege?.gate) return { title: 'The Siege', progress: 'At the gate' };
  const names = players.flatMap(({ heroes }) => heroes.slice(0, 1).map(({ name }) => name));
  const party = names.length > 2 ? `${names[0]} and company` : listed(names);
  if (siege) return { title: 'The Siege', progress: `${party}, tier ${siege.tier}, wave ${limits.wave}` };
  return { title: `${party} at ${terrain.name}`, progress: `Wave ${limits.wave}` };
}

export function isLook({ type }: Tagged): boolean {
  return type === 'set-token';
}

/** The host's changes to the rules and the table carry over too, and so do the players' tokens. */
export function withNewcomers<T extends Pick<Input, 'players'>>(input: T, actions: readonly Tagged[]): T {
  const next = { ...input, players: [...input.players] };
  for (const action of actions as readonly Action[]) {
    if (action.type === 'set-rules') Object.assign(next, { difficulty: action.difficulty, settings: action.settings });
    if (action.type === 'set-terrain') Object.assign(next, { terrain: action.terrain });
    if (action.type === 'set-token') next.players = retokened(next.players, action);
    if (action.type !== 'enrol') continue;
    const place = next.players.findIndex((_, other) => seatAt(other) === action.replacing);
    next.players[place < 0 ? next.players.length : place] = action.player;
  }
  return next;
}

function retokened(players: readonly Entrant[], { seat, hero, token }: ActionOf<'set-token'>): Entrant[] {
  return players.map((player, place) =>
    seatAt(place) === seat
      ? { ...player, heroes: player.heroes.map((each, rank) => (rank === hero ? withToken(each, token) : each)) }
      : player,
  );
}

/** The same heroes on the same table, against other waves. */
export function rematch<T extends Pick<Input, 'difficulty'>>(input: T, change: Rematch, random: Random): T {
  const step = { easier: -1, same: 0, harder: 1 }[change];
  const difficulty = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(input.difficulty) + step] ?? input.difficulty;
  return { ...input, seed: random.seed(), difficulty };
}
