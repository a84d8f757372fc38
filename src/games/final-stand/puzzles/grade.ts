/** What a puzzle is about, and how hard it is. */

import { actionOf } from '../../../engine/bot.ts';
import { clamp } from '../../../engine/clamp.ts';
import { must } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { previewAttack, previewDefence } from '../advice/previews.ts';
import { isSamePlay, usualPlay } from '../advice/usual-play.ts';
import { bots } from '../bots/bots.ts';
import { builtIn } from '../content/content.ts';
import type { Action } from '../model/actions.ts';
import type { Fighter } from '../model/fight.ts';
import { total } from '../model/piles.ts';
import { canDefend } from '../rules/fighting/defence.ts';
import type { Asked } from './answers.ts';
import { HARDEST, type PuzzleKind, type Solved } from './puzzle.ts';

const MANY_OPTIONS = 6;
const NARROW_MARGIN = 0.15;

/** One more move could change who strikes first. */
export function isCloseRace(me: Fighter, foe: Fighter): boolean {
  return [0, 1].includes(total(foe.moves) - total(me.moves));
}

export function kindOf(asked: Asked, [best, next]: Solved[]): PuzzleKind {
  const [answer, rival] = [must(best).action, must(next).action];
  const { bout, me, foe } = asked;
  if (bout.step === 'prepare') return 'burn';
  if (bout.step === 'stance') return isCloseRace(me, foe) ? 'initiative' : 'chi';
  if (answer.type === 'pass') return 'initiative';
  if (chiFor(asked, answer) > 0 || chiFor(asked, rival) > 0) return 'chi';
  return bout.step === 'attack' ? 'attack' : 'defence';
}

function chiFor({ state, me }: Asked, action: Action): number {
  if (action.type === 'take') return action.powerUp ?? 0;
  if (action.type !== 'attack' && action.type !== 'defend') return 0;
  const preview = action.type === 'attack' ? previewAttack(state, me.id, action) : previewDefence(state, me.id, action);
  return preview.legal ? preview.chi : 0;
}

/** The answer is a card that is stamped KO as it lies, against a foe with nothing to stop it. */
export function isGivenAway({ me, foe }: Asked, [best]: Solved[]): boolean {
  const { action } = must(best);
  if (action.type !== 'attack') return false;
  const attack = must(me.sheet.attacks[action.technique]);
  return attack.damage >= foe.energy && !canDefend(foe, attack);
}

/** The number of things that hide the answer. None, and all four, are too rare to be grades of their own. */
export function gradeOf({ state, me }: Asked, options: Solved[]): number {
  const [best, next] = [must(options[0]), must(options[1])];
  const greedy = actionOf(bots.greedy, state, me.seat, { content: builtIn, random: new Random('') });
  const hidden = [
    !isSamePlay(best.action, greedy),
    !isSamePlay(best.action, must(usualPlay(state, me.seat))),
    options.length >= MANY_OPTIONS,
    best.chance - next.chance < NARROW_MARGIN,
  ];
  return clamp(hidden.filter(Boolean).length, 1, HARDEST);
}
