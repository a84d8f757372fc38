/** What comes of an answer, in the game's terms. Every figure is the solver's or the rules'. */

import { must } from '../../../engine/errors.ts';
import { capitalised, counted, listed, percent } from '../../../engine/text/words.ts';
import { previewAttack, previewDefence, previewRoll } from '../advice/previews.ts';
import { outcomesOf } from '../bots/playouts.ts';
import type { Action, ActionOf } from '../model/actions.ts';
import type { Fighter } from '../model/fight.ts';
import { fighterOf, fightOf } from '../model/lookups.ts';
import { pilesInWords, total } from '../model/piles.ts';
import type { State } from '../model/state.ts';
import { describe } from '../narration/actions.ts';
import { stancePrice } from '../rules/fighting/uses-of-chi.ts';
import { type Asked, askedIn } from './answers.ts';
import type { Option, Solved } from './puzzle.ts';
import type { Solver } from './solver.ts';

interface Fall {
  state: State;
  chance: number;
}

export function explain(asked: Asked, { action }: Solved, solver: Solver): Pick<Option, 'label' | 'why'> {
  const falls = fallsAfter(asked, action, 1);
  const [only] = falls;
  const reply = falls.length === 1 && only && isInterlude(only.state) ? askedIn(only.state) : null;
  const replied = reply?.me.id === asked.foe.id && reply.bout.step === 'defend' && bestAt(reply.state, solver).action;
  const settled = falls.flatMap((fall) => settle(fall, solver));
  const forks = [...new Set(settled.map(({ state }) => headingOf(asked, state)))]
    .map((heading) => ({ heading, group: settled.filter(({ state }) => headingOf(asked, state) === heading) }))
    .sort((a, b) => sum(b.group) - sum(a.group));
  const why = [
    priceOf(asked, action),
    action.type === 'roll' && threatOf(asked.foe),
    action.type === 'stance' && chiLeftBy(asked.me, action),
    stakeOf(asked, action),
    reply && replied && `${reply.me.sheet.name}’s best reply is ${labelOf(reply, replied)}.`,
    ...forks.map(({ heading, group }) => {
      const opening = forks.length > 1 ? `${percent(sum(group))} of the time, ${heading}` : capitalised(heading);
      return `${opening}${prospectsOf(asked, group, solver)}.`;
    }),
  ];
  return { label: labelOf(asked, action), why: why.filter((sentence) => typeof sentence === 'string') };
}

function labelOf({ state, me }: Asked, action: Action): string {
  const label = describe(action, state, me.sheet.ability ?? undefined);
  return action.type === 'roll' && action.place ? `${label} for ${pilesInWords(action.place)}` : label;
}

function priceOf({ state, bout, me, foe }: Asked, action: Action): string | null {
  if (action.type === 'attack') {
    const preview = previewAttack(state, me.id, action);
    const { kind, movesLost } = must(me.sheet.attacks[action.technique]);
    if (!preview.legal) return null;
    const costs = [
      counted(preview.cost, `${kind} move`),
      action.charge && `${action.charge} energy`,
      preview.chi && `${preview.chi} Chi`,
    ].filter((cost) => typeof cost === 'string');
    const strips = movesLost > 0 && total(foe.moves) > 0 ? `, and strips ${counted(movesLost, 'move')}` : '';
    return `For ${listed(costs)} it does ${preview.damage} damage to a foe with ${foe.energy} energy${strips}.`;
  }
  if (action.type === 'roll') {
    const preview = previewRoll(state, me.id, action);
    if (!preview.legal) return null;
    return `You roll ${counted(total(preview.dice), 'die', 'dice')} against ${total(foe.dice)}, with ${preview.energy} energy against ${foe.energy}.`;
  }
  if (action.type === 'stance') {
    const moves = total(me.moves) + total(action.turn);
    const rule = moves === total(foe.moves) ? 'a tie is a roll-off' : 'more moves strike first';
    return `You have ${counted(moves, 'move')} against ${total(foe.moves)}, and ${rule}.`;
  }
  const powered = 'powerUp' in action && action.powerUp ? `, which Power Up makes ${me.energy + action.powerUp}` : '';
  return bout.blow && `The blow does ${bout.blow.damage} damage, and you have ${me.energy} energy${powered}.`;
}

/** What the energy that is left after a Burn has to stand up to. */
function threatOf({ sheet, dice, attacksUsed }: Fighter): string | undefined {
  const [hardest] = sheet.attacks
    .filter(({ kind, cost }, technique) => cost <= dice[kind] && !attacksUsed[technique])
    .sort((a, b) => b.damage - a.damage);
  return hardest && `The hardest blow that their dice can buy is ${hardest.name}, for ${hardest.damage} damage.`;
}

function chiLeftBy(me: Fighter, stance: ActionOf<'stance'>): string {
  const price = stancePrice(me, stance);
  return price > 0
    ? `It costs ${price} of your ${me.chi} Chi.`
    : `You keep ${me.chi} Chi, to Power Up or Improvise with.`;
}

function stakeOf({ state, me }: Asked, action: Action): string | null {
  if (action.type !== 'defend') return null;
  const preview = previewDefence(state, me.id, action);
  if (!preview.legal) return null;
  const counter = action.improvise ? `, and Improvise does ${action.improvise} damage if you do` : '';
  return `You stake ${pilesInWords(preview.stake)} to stop it ${percent(preview.chance)} of the time${counter}. A die that fails loses its move.`;
}

const sum = (falls: Fall[]): number => falls.reduce((all, { chance }) => all + chance, 0);

const bestAt = (state: State, solver: Solver): Solved => must(solver.best(state), 'a solved position');

function fallsAfter({ state, me }: Asked, action: Action, share: number): Fall[] {
  return outcomesOf(state, me.seat, action).map(({ result, chance }) => ({ state: result, chance: share * chance }));
}

/** The fight is on, but it is nobody's attack and no round is about to begin. */
function isInterlude(state: State): boolean {
  const step = fightOf(state).bouts[0]?.step;
  return step !== undefined && step !== 'attack' && step !== 'prepare';
}

function settle(fall: Fall, solver: Solver): Fall[] {
  if (!isInterlude(fall.state)) return [fall];
  const falls = fallsAfter(askedIn(fall.state), bestAt(fall.state, solver).action, fall.chance);
  return falls.flatMap((next) => settle(next, solver));
}

function headingOf({ bout, me, foe }: Asked, state: State): string {
  const { winner, bouts } = fightOf(state);
  const { name } = foe.sheet;
  if (winner === 'party') return `${name} is knocked out`;
  if (winner) return bout.step === 'attack' ? `${name}’s defence hits back and knocks you out` : 'you are knocked out';
  const { step, attacker } = must(bouts[0]);
  const mine = attacker === me.id;
  if (bout.step === 'prepare' || bout.step === 'stance') {
    return step === 'prepare' ? 'nobody has a move' : mine ? 'you strike first' : `${name} strikes first`;
  }
  const [now, theirs] = [fighterOf(state, me.id), fighterOf(state, foe.id)];
  const harm = [
    now.chi < me.chi && `you have spent ${me.chi - now.chi} Chi`,
    now.energy < me.energy && `you are down to ${now.energy} energy`,
    theirs.energy < foe.energy && `${name} is down to ${theirs.energy} energy`,
  ].filter((words) => typeof words === 'string');
  return listed([...harm, step === 'prepare' ? 'the round ends' : mine ? 'the attack is yours' : `${name} attacks`]);
}

/** The chance from there and, if the dice leave only one position, the hands and the play that follows. */
function prospectsOf({ me, foe }: Asked, group: Fall[], solver: Solver): string {
  const { state } = must(group[0]);
  if (fightOf(state).winner) return '';
  const chanceAt = (at: State): number => {
    const { chance } = bestAt(at, solver);
    return askedIn(at).me.id === me.id ? chance : 1 - chance;
  };
  const chance = group.reduce((all, fall) => all + fall.chance * chanceAt(fall.state), 0) / sum(group);
  const from = `From there you win ${percent(chance)}`;
  const next = askedIn(state);
  if (group.length > 1 || next.bout.step !== 'attack') return `. ${from}`;
  const hand = ({ id }: Fighter): string => pilesInWords(fighterOf(state, id).moves);
  const whose = next.me.id === me.id ? 'your' : 'their';
  return `. You hold ${hand(me)} against ${hand(foe)}, and ${whose} best play is ${labelOf(next, bestAt(state, solver).action)}. ${from}`;
}
