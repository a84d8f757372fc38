import { type Reasoned, reasoning } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Action } from '../model/action.ts';
import { gap, inches } from '../model/measure.ts';
import { enemiesOf, nearestFirst, type Player, playerAt, type State, unitOf } from '../model/state.ts';
import type { LastStand } from '../model/types.ts';
import type { Unit } from '../model/unit.ts';
import { decision } from '../rules/decisions.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { offersTo } from '../rules/market.ts';
import { planCharge } from '../rules/paths.ts';
import { moveToward } from '../rules/pursuit.ts';
import { whyNotShoot } from '../rules/shooting.ts';
import { buying, keeping } from './shopping.ts';
import { rulesOfThumb } from './standard.ts';

/** A fixed yardstick: it shoots or charges the nearest enemy, else moves toward it, and buys Quality first. */
export const greedy = reasoning<LastStand>(
  thrifty((state, seat, context) => {
    const asked = must(decision(state, seat), 'a decision');
    if (asked.type === 'activate') return attackNearest(state, unitOf(state, must(asked.ready[0]).unit));
    return asked.type === 'shop' ? spend(state, playerAt(state, seat)) : rulesOfThumb(state, seat, context);
  }),
);

function attackNearest(state: State, unit: Unit): Reasoned<Action> {
  const target = must(nearestFirst(unit, enemiesOf(state, unit))[0]);
  const why = (): string => `${target.name} is the nearest, ${inches(gap(unit.at, target.at))} away.`;
  const aim = { unit: unit.id, target: target.id };
  if (!whyNotShoot(state, unit, target)) return { action: { type: 'hold', ...aim }, why };
  const charge = planCharge(state, unit, target);
  if (charge) return { action: { type: 'charge', path: charge, ...aim }, why };
  const advance = moveToward(state, unit, 'advance', target);
  if (advance && !whyNotShoot(state, unit, target, advance.at(-1)))
    return { action: { type: 'advance', path: advance, ...aim }, why };
  const rush = moveToward(state, unit, 'rush', target);
  return { action: rush ? { type: 'rush', unit: unit.id, path: rush } : { type: 'hold', unit: unit.id }, why };
}

/** Quality, and then the dearest thing that it can afford. */
function spend(state: State, { heroes, seat, points }: Player): Reasoned<Action> {
  const open = heroes.flatMap((hero) =>
    offersTo(state, seat, hero).flatMap((offer) => (offer.whyNot ? [] : [{ hero, offer }])),
  );
  const quality = open.find(({ offer }) => offer.upgrade === 'Quality');
  if (quality) return buying(quality.hero, quality.offer, points, () => 'Quality comes first');
  const [dearest] = open.sort((a, b) => b.offer.price - a.offer.price);
  return dearest ? buying(dearest.hero, dearest.offer, points, () => 'the dearest thing in reach') : keeping(points);
}
