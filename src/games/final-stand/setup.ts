import type { Dice } from '../../engine/dice/dice.ts';
import { InputError } from '../../engine/errors.ts';
import type { Log } from '../../engine/game.ts';
import { counted } from '../../engine/text/words.ts';
import { beginFight } from './fight/begin.ts';
import { billing, newFighter } from './fight/fighter.ts';
import type { Content } from './model/content.ts';
import type { Event } from './model/events.ts';
import type { Sheet } from './model/sheet.ts';
import type { FightInput, Input, State } from './model/state.ts';
import { newStory } from './story/session.ts';

export function setup(input: Input, content: Content, dice: Dice, log?: Log<Event>): State {
  const sheets = input.party.map(({ sheet }) => sheet);
  const why = whyNotParty(sheets) ?? (input.mode === 'fight' ? whyNotLineUp(input) : null);
  if (why) throw new InputError(why);

  const party = input.party.map(({ sheet, computer }, index) => {
    const seat = playerSeat(index);
    return newFighter(seat, 'party', seat, sheet, computer);
  });
  const state: State = {
    settings: { ...input.settings },
    gm: input.gm,
    fighters: party,
    opponentsMet: 0,
    fight: null,
    story: input.mode === 'story' ? newStory(input, content) : null,
    flourishes: content.flourishes,
    claims: [],
    claimsMade: 0,
  };
  log?.({ type: 'game-began', volume: state.settings.volume, party: party.map(billing) });
  if (input.mode === 'fight') {
    const { kind, backdrop, opponents } = input;
    beginFight({ state, dice, log }, { kind, backdrop, intro: '', party, opponents });
  }
  return state;
}

/** Written out, because ids are compared at every step of a fight, and literals compare fastest. */
const FIRST_SEATS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];

export function playerSeat(index: number): string {
  return FIRST_SEATS[index] ?? `p${index + 1}`;
}

export function whyNotParty(sheets: readonly Sheet[]): string | null {
  const gang = sheets.find(({ rank }) => rank === 'gang');
  if (gang) return `${gang.name} is a gang, and only an opponent can be one.`;
  const twin = sheets.find(
    ({ stereotype }, index) => stereotype && sheets.findIndex((other) => other.stereotype === stereotype) < index,
  );
  return twin ? `A party can have only one ${twin.stereotype}.` : null;
}

function whyNotLineUp({ kind, party, opponents }: FightInput): string | null {
  if (kind === 'major') return opponents.length === 1 ? null : 'A major fight has exactly one opponent.';
  if (kind !== 'normal') {
    return party.length === 2 && opponents.length === 0 ? null : 'A duel has two characters and no opponents.';
  }
  if (opponents.length === party.length) return null;
  return `A normal fight has an opponent for each character: ${counted(party.length, 'opponent')}, not ${opponents.length}.`;
}
