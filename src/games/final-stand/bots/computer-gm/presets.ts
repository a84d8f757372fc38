/** The games that the computer casts: presets and rematches. */

import type { Rematch } from '../../../../engine/box.ts';
import { clamp } from '../../../../engine/clamp.ts';
import type { Random } from '../../../../engine/random.ts';
import { builtIn } from '../../content/content.ts';
import { REGULARS } from '../../content/tournament/regulars.ts';
import type { Action } from '../../model/actions.ts';
import { MAX_PARTY, MAX_STARTING_CHI } from '../../model/bounds.ts';
import type { Content } from '../../model/content.ts';
import { BACKDROPS } from '../../model/fight.ts';
import { playerSeat } from '../../model/lookups.ts';
import { dressed, type Sheet, TEMPERAMENTS } from '../../model/sheet.ts';
import { DEFAULT_SETTINGS, type FightInput, type Input, type StoryInput } from '../../model/state.ts';
import { VOLUMES } from '../../model/story.ts';
import { randomCharacter, refigured } from '../../rules/characters/character.ts';
import { randomFighter } from '../../rules/characters/opponents.ts';
import { whyNotParty } from '../../rules/setup.ts';
import { sheetOfRegular } from '../organiser/draw.ts';
import { firstTournament } from '../organiser/preset.ts';

const QUICK_CHI = 3;
/** The Chi that each step of difficulty gives the party in a story. */
const STORY_STEP = 4;

/** The opponent is one of the Tournament's regulars, so what a player learns here holds there. */
export function quickFight(random: Random, content: Content): FightInput {
  const temperament = random.pick(TEMPERAMENTS);
  return {
    mode: 'fight',
    kind: 'normal',
    party: [{ sheet: { ...randomCharacter(random, content), chi: QUICK_CHI }, computer: false }],
    opponents: [sheetOfRegular(random.pick(REGULARS[temperament]), temperament, { chi: QUICK_CHI }, content)],
    gm: 'computer',
    backdrop: random.pick(BACKDROPS),
    settings: DEFAULT_SETTINGS,
  };
}

/** One hero, one companion, and the computer as GM. */
export function soloStory(random: Random, content: Content): StoryInput {
  const hero = randomCharacter(random, content);
  const party = [
    { sheet: hero, computer: false },
    { sheet: randomCharacter(random, content, [hero]), computer: true },
  ];
  const seed = random.seed();
  const volume = random.pick(VOLUMES);
  return {
    mode: 'story',
    party,
    gm: 'computer',
    settings: { ...DEFAULT_SETTINGS, volume },
    drawnVolume: volume,
    seed,
    length: 3,
  };
}

/** Each newcomer to a normal fight brings another opponent with them. A duel has room only for a replacement. */
export function withNewcomers(input: Input, actions: readonly Action[], random: Random, content: Content): Input {
  if (input.mode === 'tournament') return input;
  let party = input.party;
  for (const action of actions) {
    const joined = partyAfter(party, action);
    if (joined.length <= MAX_PARTY && !whyNotParty(joined.map(({ sheet }) => sheet))) party = joined;
  }
  if (input.mode === 'story') return withLatestAdventure(withChosenVolume({ ...input, party }, actions), actions);
  const opponents = input.opponents.map((sheet, place) => asLastDressed(sheet, `o${place + 1}`, actions));
  if (input.kind === 'major') return { ...input, party, opponents };
  if (input.kind !== 'normal') return { ...input, party: party.slice(0, input.party.length) };
  return {
    ...input,
    party,
    opponents: party.map((_, place) => opponents[place] ?? randomFighter(random, content)),
  };
}

function asLastDressed(sheet: Sheet, id: string, actions: readonly Action[]): Sheet {
  const last = actions.findLast((action) => action.type === 'dress' && action.fighter === id);
  return last?.type === 'dress' ? dressed(sheet, last) : sheet;
}

function withChosenVolume(input: StoryInput, actions: readonly Action[]): StoryInput {
  const chosen = actions.findLast((action) => action.type === 'volume');
  if (!chosen) return input;
  const { drawnVolume: _, ...rest } = input;
  return { ...rest, settings: { ...input.settings, volume: chosen.volume } };
}

function withLatestAdventure(input: StoryInput, actions: readonly Action[]): StoryInput {
  const adventure = actions.flatMap((action) => (action.type === 'adventure' && action.adventure) || []).at(-1);
  return adventure ? { ...input, adventure } : input;
}

function partyAfter(party: FightInput['party'], action: Action): FightInput['party'] {
  if (action.type === 'enrol') return [...party, { sheet: action.sheet, computer: action.computer ?? false }];
  if (action.type !== 'replace' && action.type !== 'dress') return party;
  return party.map((old, place) => {
    if (playerSeat(place) !== action.fighter) return old;
    return action.type === 'dress'
      ? { ...old, sheet: dressed(old.sheet, action) }
      : { sheet: action.sheet, computer: false };
  });
}

/**
 * The same fighters again. A story is a new one unless it is an adventure, and is made easier or harder through the party's Chi and energy.
 * A Tournament is another draw, whose belt is chosen on entering. */
export function rematch(input: Input, change: Rematch, random: Random, content = builtIn): Input {
  if (input.mode === 'tournament') return { ...input, ...firstTournament(random, content), belt: input.belt };
  const step = { easier: -1, same: 0, harder: 1 }[change];
  if (input.mode === 'story') {
    const party = input.party.map(({ sheet, computer }) => ({ sheet: handicapped(sheet, step), computer }));
    const { doom: _, ...unwritten } = input;
    return { ...unwritten, party, seed: random.seed() };
  }
  if (input.opponents.length > 0) return { ...input, opponents: input.opponents.map((sheet) => scaled(sheet, step)) };
  const party = input.party.map((entry, index) =>
    index === 0 ? entry : { ...entry, sheet: scaled(entry.sheet, step) },
  );
  return { ...input, party };
}

function handicapped(sheet: Sheet, step: number): Sheet {
  const chi = sheet.chi - step * STORY_STEP;
  return {
    ...sheet,
    chi: clamp(chi, 0, MAX_STARTING_CHI),
    energy: Math.max(1, sheet.energy + Math.min(0, Math.ceil(chi / 2))),
  };
}

/** A step is one die and about a tenth of the energy. */
function scaled(sheet: Sheet, step: number): Sheet {
  return refigured(sheet, { action: sheet.action + step, energy: sheet.energy + step * Math.ceil(sheet.energy / 10) });
}
