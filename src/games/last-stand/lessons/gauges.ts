import { chanceThat, possibilities } from '../../../engine/dice/enumerated.ts';
import { must } from '../../../engine/errors.ts';
import { type Gauge, PUPIL } from '../../../engine/lesson.ts';
import { rehearse, stageOf } from '../advice/rehearsal.ts';
import { type Risk, risksOf } from '../advice/risks.ts';
import type { Event } from '../model/event.ts';
import type { LastStand } from '../model/types.ts';
import { heroOf } from './positions.ts';

export const FALLING = inTheRound('be killed or stunned', ({ killed, stunned }) => killed + stunned);
export const DYING = inTheRound('be killed', ({ killed }) => killed);
export const WOUNDING = byTheMove('wound an enemy', ['wounded', 'killed']);
export const KILLING = byTheMove('kill an enemy', ['killed']);

/** The hero's risk before its next turn, as the table shows it beside each move. */
function inTheRound(label: string, chance: (risk: Risk) => number): Gauge<LastStand> {
  return {
    label,
    wanted: 'low',
    of(position, action) {
      const { id } = heroOf(position);
      const work = risksOf(position, { seat: PUPIL, unit: id, action });
      let step = work.next();
      while (!step.done) step = work.next();
      return chance(must(step.value.of.get(id)));
    },
  };
}

/** The chance that the move itself does one of these to an enemy. */
function byTheMove(label: string, harms: readonly Event['type'][]): Gauge<LastStand> {
  return {
    label,
    wanted: 'high',
    of(position, action) {
      const { id } = heroOf(position);
      const ways = possibilities((dice) => {
        const events: Event[] = [];
        rehearse(stageOf(position), { seat: PUPIL, unit: id, action }, dice, (event) => events.push(event));
        return events.some((event) => harms.includes(event.type) && 'unit' in event && event.unit !== id);
      });
      return chanceThat(ways, Boolean);
    },
  };
}
