import { refuse } from '../../engine/errors.ts';
import type { Game, Outcome, Seat, SeatInfo } from '../../engine/game.ts';
import { applyExtra } from './extras/apply.ts';
import { extrasFor } from './extras/offers.ts';
import { answerInFight, seatsAsked } from './fight/answers.ts';
import { fightCandidates } from './fight/candidates.ts';
import { fightDecision } from './fight/decisions.ts';
import { fighterOf, fightOn, membersOf, type Play } from './fight/play.ts';
import type { Action } from './model/actions.ts';
import type { Decision } from './model/decisions.ts';
import type { Fight } from './model/fight.ts';
import { AUTOMATON, GM, type State } from './model/state.ts';
import { secrets } from './secrets.ts';
import { setup } from './setup.ts';
import { answerInStory } from './story/answers.ts';
import { storyDecision, storySeats } from './story/decisions.ts';
import { afterFight } from './story/level.ts';
import { sessionOutcome } from './story/session.ts';
import { storyCandidates } from './teller/candidates.ts';
import type { FinalStand } from './types.ts';

/** While a fight is on, every decision is the fight's. Between fights they are the story's, if there is one. */
export const rules: Game<FinalStand> = {
  setup,
  seats,
  decision,
  extras: extrasFor,
  view: secrets.conceal,
  secrets,

  toAct(state) {
    const fight = fightOn(state);
    return fight ? seatsAsked(state, fight) : state.story ? storySeats(state, state.story) : [];
  },

  candidates(state, seat, content) {
    const fight = fightOn(state);
    return fight ? fightCandidates(state, fight, seat) : storyCandidates(state, seat, content);
  },

  apply(state, seat, action, dice, log) {
    const play: Play = { state, dice, log };
    const fight = fightOn(state);
    const answered = fight ? answerInFight(play, fight, seat, action) : answerInStory(play, seat, action);
    if (!answered && !applyExtra(play, seat, action)) refuse(whyNot(state, seat, action));
    if (state.story && fight && fight.winner !== null) afterFight(play, state.story, fight);
  },

  outcome(state) {
    if (fightOn(state)) return null;
    return state.story ? sessionOutcome(state.story) : state.fight && fightOutcome(state, state.fight);
  },

  seatOf: (state, roller) => state.fighters.find(({ id }) => id === roller)?.seat ?? GM,
};

function seats({ gm, story, fighters }: State): SeatInfo[] {
  const players = fighters.filter(({ side, retired }) => side === 'party' && !retired);
  return [
    { id: GM, name: story ? 'GM' : 'Opponents', role: 'gm', computer: gm === 'computer' },
    ...players.map(
      ({ seat, sheet, companion }): SeatInfo => ({ id: seat, name: sheet.name, role: 'player', computer: companion }),
    ),
    { id: AUTOMATON, name: 'Computer', role: 'automaton', computer: true },
  ];
}

function decision(state: State, seat: Seat): Decision | null {
  const fight = fightOn(state);
  return fight ? fightDecision(state, fight, seat) : storyDecision(state, seat);
}

function whyNot(state: State, seat: Seat, { type }: Action): string {
  const asked = decision(state, seat);
  if (asked) return `"${type}" is not possible now: the question is "${asked.type}".`;
  return `"${type}" is not possible now: ${rules.outcome(state) ? 'the game is over' : 'it is not your turn'}.`;
}

function fightOutcome(state: State, fight: Fight): Outcome {
  const won = fight.winner === 'party';
  const [loser = '', ...others] = membersOf(fight, won ? 'opponents' : 'party');
  const [victor = ''] = membersOf(fight, won ? 'party' : 'opponents');
  const nameOf = (id: string): string => fighterOf(state, id).sheet.name;
  const brawl = fight.kind === 'normal' && others.length > 0;
  if (brawl) return { result: won ? 'won' : 'lost', summary: won ? 'Won the brawl' : 'Lost the brawl' };
  return won
    ? { result: 'won', summary: `Beat ${nameOf(loser)}` }
    : { result: 'lost', summary: `Lost to ${nameOf(victor)}` };
}
