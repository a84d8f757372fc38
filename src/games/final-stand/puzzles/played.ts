import { previewRoll } from '../advice/previews.ts';
import { isSamePlay } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import { askedIn } from './answers.ts';
import type { Option, Puzzle } from './puzzle.ts';

/** The option that a legal answer amounts to, however it is written. `poweredUp` is the Chi that went on Power Up before it. */
export function optionPlayed({ state, options }: Puzzle, answer: Action, poweredUp = 0): Option | undefined {
  const powerOf = (action: Action): number => ('powerUp' in action && action.powerUp) || 0;
  const power = poweredUp + powerOf(answer);
  const placed =
    answer.type === 'roll' ? previewRoll(state, askedIn(state).me.id, { ...answer, powerUp: power }) : null;
  const play = answer.type === 'roll' && placed?.legal ? { ...answer, place: placed.place } : answer;
  const unpowered = (action: Action): Action => ({ ...action, powerUp: 0 }) as Action;
  return options
    .filter(({ action }) => powerOf(action) <= power && isSamePlay(unpowered(action), unpowered(play)))
    .sort((a, b) => powerOf(b.action) - powerOf(a.action))[0];
}
