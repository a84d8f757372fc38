import { refuse } from '../../engine/errors.ts';
import { answerSeatRequest, callMe, chat, giveSeat, remove, setBot } from '../members/members.ts';
import { answerClaim, changeCode } from '../members/returning.ts';
import { hostOnly, nameOf } from '../members/seating.ts';
import type { Command } from '../model/requests.ts';
import {
  type Box,
  type MemberId,
  notice,
  type Settings,
  type Table,
  type Transition,
  transition,
} from '../model/table.ts';
import { enrol } from './act.ts';
import { allShown } from './seeds.ts';
import { retype, rollTheRest, typeDice, withdraw } from './typed-dice.ts';
import { answerUndo, askUndo, type Recall, undoesPastRolls } from './undo.ts';

export const RESIGNED = { result: 'lost', summary: 'Resigned' } as const;

/** Carries out a member's command. */
export function applyCommand(
  table: Table,
  box: Box,
  member: MemberId,
  command: Command,
  { recall, hostIsHere }: { recall: Recall; hostIsHere: boolean },
): Transition | Promise<Transition> {
  const by = nameOf(table, member);
  switch (command.type) {
    case 'undo':
      return askUndo(table, box, member, command.to, recall);
    case 'answer-undo':
      return answerUndo(table, box, member, command.agree, recall);
    case 'dice':
      return typeDice(table, box, member, command.first, command.faces);
    case 'roll-the-rest':
      return rollTheRest(table, box, member, command.first);
    case 'retype':
      return retype(table, box, member, command.first);
    case 'answer-seat':
      return answerSeatRequest(table, box, member, command.agree);
    case 'answer-claim':
      return answerClaim(table, member, command.number, command.agree);
    case 'change-code':
      return changeCode(table, member);
    case 'withdraw':
      return withdraw(table, box, member);
    case 'chat':
      return chat(table, member, command.text, command.to);
    case 'call-me':
      return callMe(table, { id: member, name: command.name });
    case 'seat':
      return giveSeat(table, box, member, command.seat, command.member);
    case 'bot':
      return setBot(table, box, member, command.seat, command.bot, hostIsHere);
    case 'enrol':
      return enrol(table, box, member, command.character, command.replacing);
    case 'remove':
      return remove(table, box, member, command.member);
    case 'rename':
      hostOnly(member, 'rename the game');
      return notice(table, '', { title: command.title });
    case 'settings':
      hostOnly(member, 'change the table settings');
      return changeSettings(table, { ...table.settings, ...command.settings });
    case 'resign':
      hostOnly(member, 'resign the game');
      if (table.outcome) refuse('This game is already over.');
      return transition(
        table,
        { kind: 'resign', by },
        { resigned: true, outcome: RESIGNED, seeds: allShown(table.seeds), waiting: null, undoRequest: null },
      );
  }
}

function changeSettings(table: Table, settings: Settings): Transition {
  const dice = settings.typedDice ? 'players type in real dice' : 'Standfast rolls the dice';
  const undo = undoesPastRolls({ ...table, settings }) ? 'may pass' : 'stops at';
  const relief = settings.relieveHost ? ' Anyone may hand the seat of an absent host to the computer.' : '';
  return notice(table, `Table settings: ${dice}, and undo ${undo} a roll.${relief}`, { settings });
}
