import type { BotName } from '../../engine/bot.ts';
import { Random } from '../../engine/random.ts';
import { buildHero } from './bots/builds.ts';
import { CONTENT, type Content } from './content/content.ts';
import { DEFAULT_SETTINGS, type DifficultyName, type Entrant, type Input, type Settings } from './model/input.ts';
import type { State } from './model/state.ts';
import type { Terrain } from './model/terrain.ts';
import { generateTable } from './tables/generate.ts';

/** A wave that passes this many rounds has stalled, which is a bug. */
const STALL_ROUNDS = 200;

export interface Campaign {
  seed: string;
  /** With none, the bot builds one hero. */
  players?: readonly Entrant[] | undefined;
  /** Who plays the heroes: `standard` unless given. The horde always follows its own mind. */
  bot?: BotName | undefined;
  /** `printed` unless given. */
  difficulty?: DifficultyName | undefined;
  steps?: number | undefined;
  settings?: Partial<Settings> | undefined;
  /** Without one, the table is drawn from the seed. */
  terrain?: Terrain | undefined;
}

/** The input that starts this campaign at a table: the same heroes, ground and waves. */
export function campaignInput(campaign: Campaign, content: Content = CONTENT): Input {
  const { seed, bot = 'standard', difficulty = 'printed' } = campaign;
  const players = campaign.players?.length
    ? [...campaign.players]
    : [{ heroes: [buildHero(bot, new Random(`hero/${seed}`), content)] }];
  return {
    seed,
    players,
    terrain: campaign.terrain ?? generateTable(seed),
    difficulty,
    settings: { ...DEFAULT_SETTINGS, ...campaign.settings },
  };
}

export function hasStalled({ phase }: State): boolean {
  return phase.type === 'battle' && phase.round > STALL_ROUNDS;
}
