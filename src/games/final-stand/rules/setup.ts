import type { Dice } from '../../../engine/dice/dice.ts';
import { InputError, must } from '../../../engine/errors.ts';
import type { Log } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Content } from '../model/content.ts';
import type { Event } from '../model/events.ts';
import { billing, fighterOf, fightOn, partyOf, playerSeat } from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import type { FightInput, Input, State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { newFighter } from './characters/fighter.ts';
import { errata } from './errata.ts';
import { beginFight } from './fighting/fight.ts';
import { award, STANDING } from './rewards/standing.ts';
import { openAdventure } from './structure/adventure.ts';
import { sceneEvent } from './structure/fluff.ts';
import { newStory, proclaimDoom } from './structure/session.ts';
import { newTournament } from './tournament/ladder.ts';

export function setup(input: Input, content: Content, dice: Dice, log?: Log<Event>): State {
  const { party: seated, gm } = seatingOf(input);
  const why = whyNotParty(seated.map(({ sheet }) => sheet)) ?? (input.mode === 'fight' ? whyNotLineUp(input) : null);
  if (why) throw new InputError(why);

  const party = seated.map(({ sheet, computer }, index) => {
    const seat = playerSeat(index);
    return newFighter(seat, 'party', seat, sheet, computer);
  });
  const state: State = {
    settings: { ...input.settings },
    gm,
    fighters: party,
    opponentsMet: 0,
    fight: null,
    story: input.mode === 'story' ? newStory(input, content) : null,
    ...(input.mode === 'tournament' && { tournament: newTournament(input) }),
    flourishes: content.flourishes,
    claims: [],
    claimsMade: 0,
  };
  log?.({ type: 'game-began', volume: state.settings.volume, party: party.map(billing) });
  if (input.mode === 'story' && input.adventure) openAdventure(state, input.adventure);
  if (input.mode === 'story' && input.doom) {
    proclaimDoom({ state, dice, log }, must(state.story), { type: 'doom', doom: input.doom });
  }
  if (input.mode === 'fight') {
    const { kind, backdrop, picture, opponents } = input;
    const context = { state, dice, log };
    beginFight(context, { kind, backdrop, picture, intro: '', party, opponents });
    if (kind === 'duel' && errata.inForce('a duel that is the whole game was accepted')) {
      award(context, must(party[1]), 'duels', STANDING.accept);
    }
  }
  return state;
}

/** In the Tournament, the first entrant holds the seat until the player has chosen. */
function seatingOf(input: Input): Pick<FightInput, 'party' | 'gm'> {
  if (input.mode !== 'tournament') return input;
  return { party: [{ sheet: must(input.entrants[0]), computer: false }], gm: 'computer' };
}

/** For a game that starts from a position: the events that set the stage. They hold nothing that only the GM sees. */
export function introduce(state: State, log: Log<Event>): void {
  const { story, settings } = state;
  const party = partyOf(state);
  const others = state.fighters.filter((fighter) => !party.includes(fighter));
  log({ type: 'game-began', volume: settings.volume, party: party.map(billing), others: others.map(billing) });
  if (story) introduceStory(story, log);
  const fight = story || state.tournament ? fightOn(state) : state.fight;
  if (!fight) return;
  const fighters = [...fight.party, ...fight.opponents].map((id) => billing(fighterOf(state, id)));
  const { kind, backdrop, picture } = fight;
  log({ type: 'fight-began', kind, backdrop, ...(picture && { picture }), fighters });
  log({ type: 'fight-introduced', intro: '' });
}

function introduceStory({ phase, doom, session, level, levelsPlayed, scene }: Story, log: Log<Event>): void {
  if (phase === 'doom' || !doom) return;
  log({ type: 'doom', doom });
  log({ type: 'session-began', session });
  if (phase === 'fluff') log({ type: 'fluff-began' });
  if (level && (phase === 'level' || phase === 'twist')) {
    const { title, backdrop, picture, hook, environment } = level.plan;
    log({ type: 'level-began', level: levelsPlayed + 1, title, backdrop, ...(picture && { picture }) });
    log({ type: 'level-introduced', hook, environment });
  }
  if (scene) log(sceneEvent(scene));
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
