/** What each seat may do besides deciding. */
import { HOST, type Seat } from '../../../engine/game.ts';
import { askedOf, questionFor } from '../fight/answers.ts';
import { confidenceRoom } from '../fight/begin.ts';
import { canUse, partyOf, powerUpRoom } from '../fight/fighter.ts';
import { fightOn } from '../fight/play.ts';
import { REALIGN_PRICE } from '../fight/prepare.ts';
import { MAX_PARTY } from '../model/bounds.ts';
import type { Extra } from '../model/decisions.ts';
import { DUEL_KINDS, type Fighter } from '../model/fight.ts';
import { AUTOMATON, GM, MAX_RETIRED, type State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { isInPlay } from '../story/session.ts';
import { claimOffers } from './claims.ts';

/** An offer whose condition may not hold. */
type Maybe = Extra | false | null;

export function extrasFor(state: State, seat: Seat): Extra[] {
  const character = partyOf(state).find(({ id }) => id === seat);
  const offers = [
    ...forFighters(state, seat),
    ...(character ? forCharacter(state, character) : []),
    ...(seat === GM || seat === HOST ? forReferee(state, seat) : []),
  ];
  return offers.filter((offer) => !!offer);
}

const ids = (fighters: readonly Fighter[]): string[] => fighters.map(({ id }) => id);

function forFighters(state: State, seat: Seat): Maybe[] {
  const fight = fightOn(state);
  const question = fight && questionFor(state, fight, seat);
  const asked = fight && question && askedOf(state, fight, seat, question);
  const own = state.fighters.filter(
    (fighter) => fighter.seat === seat && !fighter.retired && (fight || (state.story && fighter.side === 'party')),
  );
  return [
    asked && powerUpRoom(asked) > 0 && { type: 'power-up', fighter: asked.id, most: powerUpRoom(asked) },
    own.length > 0 && { type: 'orders', fighters: ids(own) },
  ];
}

function forCharacter(state: State, character: Fighter): Maybe[] {
  const { story, settings } = state;
  const fighting = fightOn(state) !== null;
  const confidence = confidenceRoom(state, character);
  const felled = state.fighters.filter(({ felledBy }) => felledBy === character.id);
  return [
    settings.claims &&
      (fighting || (story && isInPlay(story))) && { type: 'claim', offers: claimOffers(state, character) },
    confidence > 0 && { type: 'confidence', most: confidence },
    felled.length > 0 && (fighting || !!story) && { type: 'slay', fighters: ids(felled) },
    story?.phase === 'ended' && { type: 'next-session' },
    ...(story && !fighting && isInPlay(story) ? betweenFights(state, story, character) : []),
  ];
}

function betweenFights(state: State, story: Story, character: Fighter): Maybe[] {
  const free = (story.phase === 'fluff' || story.phase === 'level') && !story.challenge;
  const price = story.phase === 'fluff' ? 0 : REALIGN_PRICE;
  const targets = ids(partyOf(state).filter((other) => other !== character));
  const kinds = DUEL_KINDS.filter((kind) => kind !== 'duel' || !character.challenged);
  return [
    { type: 'part' },
    free && !character.sheet.haze && character.chi >= price && { type: 'resplit', price },
    free && targets.length > 0 && { type: 'challenge', targets, kinds },
    canUse(character, 'Meditation') && !character.down && character.energy < character.full && { type: 'meditate' },
  ];
}

function forReferee(state: State, seat: Seat): Maybe[] {
  const { story, claims } = state;
  const fight = fightOn(state);
  if (!fight && !story) return [];
  const party = partyOf(state);
  const opponents = fight ? state.fighters.filter(({ side }) => side === 'opponents') : [];
  const everyone = ids([...party, ...opponents]);
  const retirees = state.fighters.filter(({ retired }) => retired).length;
  return [
    { type: 'overrule', fighters: everyone },
    { type: 'edit-sheet', fighters: everyone },
    opponents.length > 0 && { type: 'assign', fighters: ids(opponents), seats: [GM, AUTOMATON, ...ids(party)] },
    fight && { type: 'end-fight' },
    claims.length > 0 && { type: 'strike-claim', claims },
    party.length < MAX_PARTY && { type: 'enrol' },
    party.length > 1 && retirees < MAX_RETIRED && { type: 'retire', fighters: ids(party) },
    { type: 'simultaneous' },
    { type: 'volume' },
    { type: 'free-roll' },
    ...(story ? forStoryteller(story, seat, fight !== null) : []),
  ];
}

function forStoryteller(story: Story, seat: Seat, fighting: boolean): Maybe[] {
  const proposers = story.rewards.map(({ by }) => by).filter((by) => by !== GM);
  const owed = story.phase === 'fluff' && story.rewardsDue.length > 0;
  const waiting = owed || story.awaited.length > 0 || story.obstacle || story.challenge !== null;
  const beforeDraft = story.phase !== 'draft' && story.phase !== 'ended';
  return [
    story.phase === 'ended' && { type: 'next-session' },
    beforeDraft && { type: 'overrule-score' },
    beforeDraft && proposers.length > 0 && { type: 'veto-reward', seats: proposers },
    !fighting && waiting && { type: 'move-on' },
    story.doom && { type: 'recap' },
    seat === GM && { type: 'notes' },
    seat === GM && { type: 'prepare-levels' },
    seat === GM && { type: 'bench' },
  ];
}
