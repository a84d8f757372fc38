import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { showConfidence } from '../fight/begin.ts';
import { endFight } from '../fight/end.ts';
import { powerUp, spendAbility, whyNotPowerUp } from '../fight/fighter.ts';
import { fighterOf, fightOn, type Play } from '../fight/play.ts';
import { MEDITATION_ENERGY, resplit, whyNotSplit } from '../fight/prepare.ts';
import { advance } from '../fight/turns.ts';
import type { Action } from '../model/actions.ts';
import type { Extra } from '../model/decisions.ts';
import type { Fighter } from '../model/fight.ts';
import { GM } from '../model/state.ts';
import { challenge } from '../story/duels.ts';
import { vetoReward } from '../story/rewards.ts';
import { moveOn, playPart } from '../story/scenes.ts';
import { nextSession } from '../story/session.ts';
import { claim, strikeClaim } from './claims.ts';
import { extrasFor } from './offers.ts';
import { editSheet, enrol, overrule, retire } from './referee.ts';

/** Returns false, having done nothing, if the seat is offered no such extra. */
export function applyExtra(play: Play, seat: Seat, action: Action): boolean {
  const offer = extrasFor(play.state, seat).find(({ type }) => type === action.type);
  if (!offer) return false;
  return actAsPlayer(play, seat, action, offer) || actAsReferee(play, action, offer) || actAsStoryteller(play, action);
}

/** The fighter that an action names, if the offer covers it. */
function target({ state }: Play, offer: Extra, id: string): Fighter {
  if (!('fighters' in offer) || !offer.fighters.includes(id)) refuse(`"${offer.type}" cannot be used on "${id}".`);
  return fighterOf(state, id);
}

function actAsPlayer(play: Play, seat: Seat, action: Action, offer: Extra): boolean {
  const { state, log } = play;
  const own = (): Fighter => fighterOf(state, 'fighter' in offer ? offer.fighter : seat);
  switch (action.type) {
    case 'power-up': {
      const why = whyNotPowerUp(own(), action.chi);
      if (why) refuse(why);
      powerUp(play, own(), action.chi, action.words);
      return true;
    }
    case 'orders':
      target(play, offer, action.fighter).orders = { ...action.orders };
      return true;
    case 'confidence':
      showConfidence(play, own(), action);
      return true;
    case 'meditate':
      own().energy = Math.min(own().full, own().energy + MEDITATION_ENERGY);
      spendAbility(play, own(), action.words);
      return true;
    case 'claim':
      claim(play, own(), action.name, action.words);
      return true;
    case 'resplit': {
      const price = 'price' in offer ? offer.price : 0;
      const why = whyNotSplit(own(), action.split);
      if (why) refuse(why);
      own().chi -= price;
      resplit(play, own(), action.split, price > 0 ? 'realign' : 'montage', action.words);
      return true;
    }
    case 'slay':
      target(play, offer, action.fighter).felledBy = null;
      log?.({ type: 'slain', fighter: action.fighter, foe: seat, words: action.words });
      return true;
    case 'challenge':
      challenge(play, must(state.story), own(), action);
      return true;
    case 'part':
      if (!action.line?.trim() && !action.deed?.trim()) refuse('Say a line or describe a deed.');
      playPart(play, must(state.story), seat, action);
      return true;
    default:
      return false;
  }
}

function actAsReferee(play: Play, action: Action, offer: Extra): boolean {
  const { state, dice, log } = play;
  switch (action.type) {
    case 'simultaneous':
      state.settings.simultaneous = action.on;
      log?.({ type: 'simultaneous', on: action.on });
      if (fightOn(state)) advance(play);
      return true;
    case 'volume':
      state.settings.volume = action.volume;
      log?.({ type: 'volume', volume: action.volume });
      return true;
    case 'enrol':
      enrol(play, action.sheet, action.computer ?? false);
      return true;
    case 'retire':
      retire(play, target(play, offer, action.fighter));
      return true;
    case 'overrule':
      overrule(play, target(play, offer, action.fighter), action.what, action.value);
      return true;
    case 'edit-sheet':
      editSheet(play, target(play, offer, action.fighter), action.sheet);
      return true;
    case 'assign':
      if (!('seats' in offer && offer.seats.includes(action.seat))) refuse(`There is no seat "${action.seat}".`);
      target(play, offer, action.fighter).seat = action.seat;
      log?.({ type: 'assigned', fighter: action.fighter, seat: action.seat });
      return true;
    case 'end-fight':
      endFight(play, action.winner, action.how);
      return true;
    case 'strike-claim':
      strikeClaim(play, action.claim);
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

function diceTotal(dice: Play['dice'], count: number): number {
  return Array.from({ length: count }, () => dice.face('free roll', GM)).reduce((sum, face) => sum + face, 0);
}

function actAsStoryteller(play: Play, action: Action): boolean {
  const { log } = play;
  const story = must(play.state.story);
  const filed = (what: 'notes' | 'levels' | 'opponents'): true => {
    log?.({ type: 'filed', what, onlyFor: [GM] });
    return true;
  };
  switch (action.type) {
    case 'next-session':
      nextSession(play, story);
      return true;
    case 'overrule-score':
      story.score[action.what] = action.value;
      log?.({ type: 'score-overruled', what: action.what, value: action.value });
      return true;
    case 'veto-reward':
      vetoReward(play, story, action);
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
    default:
      return false;
  }
}
