/** What each seat may do besides deciding. */

import { must, refuse } from '../../../engine/errors.ts';
import { HOST, type Seat } from '../../../engine/game.ts';
import type { Action } from '../model/actions.ts';
import { MAX_PARTY } from '../model/bounds.ts';
import type { Extra } from '../model/decisions.ts';
import type { EventOf } from '../model/events.ts';
import { DUEL_KINDS, type Fighter } from '../model/fight.ts';
import type { RuleContext } from '../model/game.ts';
import { fighterOf, fightOn, partyOf } from '../model/lookups.ts';
import { AUTOMATON, GM, MAX_RETIRED, type State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { abilityAt, hasAbilityAt, spendAbility } from './characters/abilities.ts';
import { dress, dressable } from './characters/appearance.ts';
import { askedOf, questionFor } from './fighting/answers.ts';
import { endFight } from './fighting/fight.ts';
import { advance } from './fighting/turns.ts';
import { powerUp, powerUpRoom, REALIGN_PRICE, resplit, whyNotPowerUp, whyNotSplit } from './fighting/uses-of-chi.ts';
import { editSheet, enrol, overrule, replace, replaceable, retire } from './referee.ts';
import { claim, claimOffers, pacesClaims, strikeClaim } from './rewards/chi.ts';
import { confidenceRoom, showConfidence } from './rewards/standing.ts';
import { openAdventure, turnTo } from './structure/adventure.ts';
import { vetoReward } from './structure/draft.ts';
import { challenge, moveOn, playPart } from './structure/fluff.ts';
import { show } from './structure/handouts.ts';
import { consultOracle } from './structure/oracle.ts';
import { isInPlay, nextSession } from './structure/session.ts';

/** An offer whose condition may not hold. */
type Maybe = Extra | false | null;

const ORACLE: Extra = { type: 'oracle' };

export function extrasFor(state: State, seat: Seat): Extra[] {
  const character = partyOf(state).find(({ id }) => id === seat);
  const offers = [
    ...forFighters(state, seat),
    ...(character ? forCharacter(state, character) : []),
    ...(seat === GM || seat === HOST ? forReferee(state, seat) : []),
    (character || seat === GM) && state.story && state.story.phase !== 'ended' && ORACLE,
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
  const models = dressable(state, seat);
  return [
    asked && powerUpRoom(asked) > 0 && { type: 'power-up', fighter: asked.id, most: powerUpRoom(asked) },
    own.length > 0 && { type: 'orders', fighters: ids(own) },
    models.length > 0 && { type: 'dress', fighters: ids(models) },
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
    hasAbilityAt(character, 'between-fights') &&
      !character.down &&
      character.energy < character.full && { type: 'meditate' },
  ];
}

function forReferee(state: State, seat: Seat): Maybe[] {
  const { story, claims } = state;
  const fight = fightOn(state);
  if (!fight && !story) return [];
  const party = partyOf(state);
  const opponents = fight ? state.fighters.filter(({ side }) => side === 'opponents') : [];
  const everyone = ids([...party, ...opponents]);
  const spare = replaceable(state);
  const retirees = state.fighters.filter(({ retired }) => retired).length;
  return [
    { type: 'overrule', fighters: everyone },
    { type: 'edit-sheet', fighters: everyone },
    opponents.length > 0 && { type: 'assign', fighters: ids(opponents), seats: [GM, AUTOMATON, ...ids(party)] },
    fight && { type: 'end-fight' },
    claims.length > 0 && { type: 'strike-claim', claims },
    party.length < MAX_PARTY && !state.tournament && { type: 'enrol' },
    spare.length > 0 && { type: 'replace', fighters: ids(spare) },
    party.length > 1 && retirees < MAX_RETIRED && { type: 'retire', fighters: ids(party) },
    { type: 'simultaneous' },
    { type: 'volume' },
    seat === GM && state.settings.claims && { type: 'pace-claims', on: pacesClaims(state) },
    { type: 'free-roll' },
    ...(story ? forStoryteller(state, story, seat) : []),
  ];
}

function forStoryteller(state: State, story: Story, seat: Seat): Maybe[] {
  const proposers = story.rewards.map(({ by }) => by).filter((by) => by !== GM);
  const owed = story.phase === 'fluff' && story.rewardsDue.length > 0;
  const waiting = owed || story.awaited.length > 0 || story.obstacle || story.challenge !== null;
  const beforeDraft = story.phase !== 'draft' && story.phase !== 'ended';
  return [
    story.phase === 'ended' && { type: 'next-session' },
    beforeDraft && { type: 'overrule-score' },
    beforeDraft && proposers.length > 0 && { type: 'veto-reward', seats: proposers },
    !fightOn(state) && waiting && { type: 'move-on' },
    story.doom && { type: 'recap' },
    seat === GM && { type: 'notes' },
    seat === GM && { type: 'prepare-levels' },
    seat === GM && { type: 'bench' },
    seat === GM && { type: 'show' },
    (seat === GM || story.phase === 'ended') && { type: 'adventure' },
    seat === GM && !!state.adventure && { type: 'turn-to' },
  ];
}

/** Returns false, having done nothing, if the seat is offered no such extra. */
export function applyExtra(context: RuleContext, seat: Seat, action: Action): boolean {
  const offer = extrasFor(context.state, seat).find(({ type }) => type === action.type);
  if (!offer) return false;
  return (
    actAsPlayer(context, seat, action, offer) ||
    actAsReferee(context, action, offer) ||
    actAsStoryteller(context, action)
  );
}

/** The fighter that an action names, if the offer covers it. */
function target({ state }: RuleContext, offer: Extra, id: string): Fighter {
  if (!('fighters' in offer) || !offer.fighters.includes(id)) refuse(`"${offer.type}" cannot be used on "${id}".`);
  return fighterOf(state, id);
}

function actAsPlayer(context: RuleContext, seat: Seat, action: Action, offer: Extra): boolean {
  const { state, log } = context;
  const own = (): Fighter => fighterOf(state, 'fighter' in offer ? offer.fighter : seat);
  switch (action.type) {
    case 'power-up': {
      const why = whyNotPowerUp(own(), action.chi);
      if (why) refuse(why);
      powerUp(context, own(), action.chi, action.words);
      return true;
    }
    case 'orders':
      target(context, offer, action.fighter).orders = { ...action.orders };
      return true;
    case 'dress':
      dress(context, target(context, offer, action.fighter), action);
      return true;
    case 'confidence':
      showConfidence(context, own(), action);
      return true;
    case 'meditate':
      own().energy = Math.min(own().full, own().energy + abilityAt(own(), 'between-fights').energy);
      spendAbility(context, own(), action.words);
      return true;
    case 'claim':
      claim(context, own(), action.name, action.words);
      return true;
    case 'resplit': {
      const price = 'price' in offer ? offer.price : 0;
      const why = whyNotSplit(own(), action.split);
      if (why) refuse(why);
      resplit(context, own(), action.split, price, action.words);
      return true;
    }
    case 'slay':
      target(context, offer, action.fighter).felledBy = null;
      log?.({ type: 'slain', fighter: action.fighter, foe: seat, words: action.words });
      return true;
    case 'oracle':
      consultOracle(context, seat, action);
      return true;
    case 'challenge':
      challenge(context, must(state.story), own(), action);
      return true;
    case 'part':
      if (!action.line?.trim() && !action.deed?.trim()) refuse('Say a line or describe a deed.');
      playPart(context, must(state.story), seat, action);
      return true;
    default:
      return false;
  }
}

function actAsReferee(context: RuleContext, action: Action, offer: Extra): boolean {
  const { state, dice, log } = context;
  switch (action.type) {
    case 'simultaneous':
      state.settings.simultaneous = action.on;
      log?.({ type: 'simultaneous', on: action.on });
      if (fightOn(state)) advance(context);
      return true;
    case 'volume':
      state.settings.volume = action.volume;
      if (state.story?.anyVolume) state.story.anyVolume = false;
      log?.({ type: 'volume', volume: action.volume });
      return true;
    case 'pace-claims':
      state.settings.pacedClaims = action.on;
      log?.({ type: 'claims-paced', on: action.on });
      return true;
    case 'enrol':
      enrol(context, action.sheet, action.computer ?? false);
      return true;
    case 'replace':
      replace(context, target(context, offer, action.fighter), action.sheet);
      return true;
    case 'retire':
      retire(context, target(context, offer, action.fighter));
      return true;
    case 'overrule':
      overrule(context, target(context, offer, action.fighter), action.what, action.value);
      return true;
    case 'edit-sheet':
      editSheet(context, target(context, offer, action.fighter), action.sheet);
      return true;
    case 'assign':
      if (!('seats' in offer && offer.seats.includes(action.seat))) refuse(`There is no seat "${action.seat}".`);
      target(context, offer, action.fighter).seat = action.seat;
      log?.({ type: 'assigned', fighter: action.fighter, seat: action.seat });
      return true;
    case 'end-fight':
      endFight(context, action.winner, action.how);
      return true;
    case 'strike-claim':
      strikeClaim(context, action.claim);
      return true;
    case 'free-roll': {
      const total = diceTotal(dice, action.count);
      log?.({ type: 'free-roll', total, words: action.words });
      return true;
    }
    default:
      return false;
  }
}

function diceTotal(dice: RuleContext['dice'], count: number): number {
  return Array.from({ length: count }, () => dice.face('free roll', GM)).reduce((sum, face) => sum + face, 0);
}

function actAsStoryteller(context: RuleContext, action: Action): boolean {
  const { log } = context;
  const story = must(context.state.story);
  const filed = (what: EventOf<'filed'>['what']): true => {
    log?.({ type: 'filed', what, onlyFor: [GM] });
    return true;
  };
  switch (action.type) {
    case 'next-session':
      nextSession(context, story, action);
      return true;
    case 'overrule-score':
      story.score[action.what] = action.value;
      log?.({ type: 'score-overruled', what: action.what, value: action.value });
      return true;
    case 'veto-reward':
      vetoReward(context, story, action);
      return true;
    case 'move-on':
      moveOn(story);
      return true;
    case 'recap':
      log?.({ type: 'recap', doom: story.doom, levels: story.recap });
      return true;
    case 'notes':
      story.notes = action.text;
      return filed('notes');
    case 'prepare-levels':
      story.prepared = action.levels;
      return filed('levels');
    case 'bench':
      story.bench = action.opponents;
      return filed('opponents');
    case 'adventure':
      openAdventure(context.state, action.adventure);
      return filed('adventure');
    case 'turn-to':
      turnTo(context.state, action.cue);
      return filed('bookmark');
    case 'show':
      show(context, story, action);
      return true;
    default:
      return false;
  }
}
