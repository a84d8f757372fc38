import type { Dice } from '../../../engine/dice/dice.ts';
import { refuse } from '../../../engine/errors.ts';
import type { Game, Log, Outcome, Seat, SeatInfo } from '../../../engine/game.ts';
import { Random } from '../../../engine/random.ts';
import type { Action } from '../model/actions.ts';
import type { Decision } from '../model/decisions.ts';
import type { Event } from '../model/events.ts';
import type { Fight } from '../model/fight.ts';
import type { FinalStand, RuleContext } from '../model/game.ts';
import { fighterOf, fightOn, membersOf, partyOf } from '../model/lookups.ts';
import { AUTOMATON, GM, type State } from '../model/state.ts';
import { applyExtra, extrasFor } from './extras.ts';
import { answerInFight, seatsAsked } from './fighting/answers.ts';
import { fightCandidates } from './fighting/candidates.ts';
import { fightDecision } from './fighting/decisions.ts';
import { secrets } from './secrets.ts';
import { setup } from './setup.ts';
import { keepPlace } from './structure/adventure.ts';
import { type Author, answerInStory, storyCandidates } from './structure/answers.ts';
import { storyDecision, storySeats } from './structure/decisions.ts';
import { afterFight } from './structure/levels.ts';
import { sessionOutcome } from './structure/session.ts';
import { answerInTournament, tournamentDecision, tournamentOptions, tournamentSeats } from './tournament/answers.ts';
import { afterMatch, tournamentOutcome } from './tournament/ladder.ts';

/** While a fight is on, every decision is the fight's. Between fights they are the story's or the Tournament's. */
export function gameWith(author: Author): Game<FinalStand> {
  return {
    setup,
    seats,
    toAct,
    decision,
    apply,
    outcome,
    secrets,
    extras: extrasFor,
    view: secrets.conceal,
    seatOf: (state, roller) => state.fighters.find(({ id }) => id === roller)?.seat ?? GM,
    candidates(state, seat, content) {
      const fight = fightOn(state);
      if (fight) return fightCandidates(state, fight, seat);
      const { tournament } = state;
      if (!tournament) return storyCandidates(state, seat, content, author);
      if (seat !== AUTOMATON) return tournamentOptions(tournamentDecision(state, tournament, seat));
      const asked = toAct(state).includes(seat);
      return asked ? [author(state, seat, { content, random: new Random(tournament.seed) }).action] : [];
    },
  };
}

export function toAct(state: State): readonly Seat[] {
  const fight = fightOn(state);
  if (fight) return seatsAsked(state, fight);
  if (state.tournament) return tournamentSeats(state, state.tournament);
  return state.story ? storySeats(state, state.story) : [];
}

function apply(state: State, seat: Seat, action: Action, dice: Dice, log?: Log<Event>): void {
  const context: RuleContext = { state, dice, log };
  const fight = fightOn(state);
  const { story, tournament } = state;
  const answered = fight
    ? answerInFight(context, fight, seat, action)
    : tournament
      ? answerInTournament(context, tournament, seat, action)
      : answerInStory(context, seat, action);
  if (!answered && !applyExtra(context, seat, action)) refuse(whyNot(state, seat, action));
  keepPlace(state, action);
  if (!fight || fight.winner === null) return;
  if (story) afterFight(context, story, fight);
  if (tournament) afterMatch(context, tournament, fight);
}

export function outcome(state: State): Outcome | null {
  if (fightOn(state)) return null;
  if (state.tournament) return tournamentOutcome(state.tournament);
  return state.story ? sessionOutcome(state.story) : state.fight && fightOutcome(state, state.fight);
}

function seats(state: State): SeatInfo[] {
  const { gm, story } = state;
  return [
    { id: GM, name: story ? 'GM' : 'Opponents', role: 'gm', computer: gm === 'computer' },
    ...partyOf(state).map(
      ({ seat, sheet, companion }): SeatInfo => ({ id: seat, name: sheet.name, role: 'player', computer: companion }),
    ),
    { id: AUTOMATON, name: 'Computer', role: 'automaton', computer: true },
  ];
}

function decision(state: State, seat: Seat): Decision | null {
  const fight = fightOn(state);
  if (fight) return fightDecision(state, fight, seat);
  return state.tournament ? tournamentDecision(state, state.tournament, seat) : storyDecision(state, seat);
}

function whyNot(state: State, seat: Seat, { type }: Action): string {
  const asked = decision(state, seat);
  if (asked) return `"${type}" is not possible now: the question is "${asked.type}".`;
  return `"${type}" is not possible now: ${outcome(state) ? 'the game is over' : 'it is not your turn'}.`;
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
