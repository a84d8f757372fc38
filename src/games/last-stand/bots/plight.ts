// A lone hero's position as the horde's turn begins, in the figures that `peril.ts` reads. Each is about 1 at its usual most.

import { clamp } from '../../../engine/clamp.ts';
import { chargeOdds, type Fate, hurtOf, shotOdds, spellOdds } from '../advice/odds.ts';
import { BASE, BOARD_SIZE, distance, gap, INCH, MIDDLE, pathLength } from '../model/measure.ts';
import type { Battle, State } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { behaviourOf, soughtRange } from '../rules/enemy-ai.ts';
import { groundOf, shapeAt } from '../rules/geometry/ground.ts';
import { sees } from '../rules/geometry/sight.ts';
import { nerveOf } from '../rules/morale.ts';
import { allowance, distanceToDifficulty } from '../rules/movement.ts';
import { routeTo } from '../rules/paths.ts';
import { hasCover } from '../rules/shooting.ts';
import { shootingRange } from '../rules/units.ts';

const RUSH = 12 * INCH;
const LONG_RANGE = 27 * INCH;

/** What an enemy's shot and spell would do between them. */
function volleyOf(enemy: Unit, hero: Unit, cover: boolean): number {
  return (
    (shootingRange(enemy) > 0 ? hurtOf(shotOdds(enemy, hero, { cover }).target) : 0) +
    (has(enemy, 'Wizard') ? hurtOf(spellOdds('fire', enemy, hero, { cover }).target) : 0)
  );
}

/** What the two can do to each other, wherever they stand. */
export interface Match {
  charge: number;
  open: number;
  covered: number;
  /** What the hero's blow does to it, and its shot. */
  blow: Fate;
  shot: number;
}

export function matchOf(hero: Unit, enemy: Unit): Match {
  const up = { ...enemy, stunned: false };
  return {
    charge: hurtOf(chargeOdds(up, hero).target),
    open: volleyOf(up, hero, false),
    covered: volleyOf(up, hero, true),
    blow: chargeOdds(hero, up).target,
    shot: volleyOf(hero, up, false),
  };
}

/** The wounds of a usual attack on the hero, which is the unit that all harm is measured in. */
export function scaleOf(hero: Unit): number {
  return hurtOf(chargeOdds({ quality: 3, rules: ['Deadly'] }, hero).target) / 3;
}

/** Where an enemy stands with respect to the hero. */
export interface Bearing {
  /** From base to base, round walls if it is near enough for that to matter. */
  way: number;
  /** The chance that its charge would get there. */
  reaches: number;
  seen: boolean;
  cover: boolean;
}

export function bearingOf(state: State, hero: Unit, enemy: Unit): Bearing {
  const seen = sees(state.terrain, enemy.at, hero.at);
  const cover = soughtRange(enemy) > 0 && hasCover(state, enemy.at, hero);
  const reach = allowance(state, enemy, 'charge');
  const straight = gap(enemy.at, hero.at);
  if (straight > reach || behaviourOf(enemy) === 'ranged') return { way: straight, reaches: 0, seen, cover };
  const route = routeTo(state, enemy, hero.at, { apart: 0, limit: reach + BASE });
  if (!route) return { way: reach + INCH, reaches: 0, seen, cover };
  const way = pathLength(enemy.at, route) - BASE;
  if (way <= reach / 2) return { way, reaches: 1, seen, cover };
  const brink = distanceToDifficulty(state, enemy, route);
  if (brink > way) return { way, reaches: 1, seen, cover };
  // Difficult ground that neither stands in can often be gone round.
  const mired = brink === 0 || distanceToDifficulty(state, { ...enemy, at: hero.at }, [hero.at]) === 0;
  return { way, reaches: mired ? 0 : 0.5, seen, cover };
}

export function enemyFigures(
  state: State,
  hero: Unit,
  enemy: Unit,
  match: Match,
  bearing: Bearing,
  scale: number,
): number[] {
  const { way, seen } = bearing;
  const behaviour = behaviourOf(enemy);
  const range = soughtRange(enemy);
  const stride = enemy.stunned || enemy.frozen ? 0 : allowance(state, enemy, 'rush');
  const charges = stride > 0 ? bearing.reaches : 0;
  const inRange = range > 0 && !enemy.stunned && way <= range + stride / 2;
  const volley = (bearing.cover ? match.covered : match.open) / scale;
  const volleys = inRange ? (1 - charges) * volley : 0;
  const blow = match.charge / scale;
  // How far off it is likely to be after its move.
  const after = Math.max(way - stride, range > 0 && charges === 0 ? Math.min(way, range) : 0);
  return [
    blow / 2,
    volley / 2,
    (charges * blow) / 2,
    (seen ? volleys : 0) / 2,
    (seen ? 0 : volleys) / 2,
    charges,
    +(behaviour === 'ranged'),
    +enemy.stunned,
    +(enemy.frozen && !enemy.stunned),
    2 * match.blow.killed,
    2 * match.blow.stunned,
    match.shot,
    way / (2 * RUSH),
    clamp(after / RUSH, 0, 1),
    clamp((after - allowance(state, hero, 'rush')) / RUSH, 0, 2),
    +(after <= allowance(state, hero, 'rush')),
    +(soughtRange(hero) > 0 && after <= soughtRange(hero) + allowance(state, hero, 'advance')),
    +(hero.guarding && stride > 0 && (after < way || charges > 0) && after <= shootingRange(hero)),
    +seen,
    allowance(state, enemy, 'rush') / RUSH - 1,
    range / LONG_RANGE,
    staunchnessOf(state, enemy),
    +(has(enemy, 'Leader') || has(enemy, 'Healer')),
    alignment(hero.at, enemy.at, MIDDLE) * (distance(hero.at, MIDDLE) / (BOARD_SIZE / 2)),
  ];
}

/** The cosine of the angle at `from` between two points. */
function alignment(from: Point, a: Point, b: Point): number {
  const dot = (a.x - from.x) * (b.x - from.x) + (a.y - from.y) * (b.y - from.y);
  return dot / (distance(from, a) * distance(from, b) || 1);
}

/** The chance that it would stay after a morale test of its own. */
function staunchnessOf(state: State, enemy: Unit): number {
  return !state.settings.morale || has(enemy, 'Undead') ? 1 : nerveOf(enemy);
}

export function heroFigures(state: State, battle: Battle, hero: Unit, enemies: readonly Unit[]): number[] {
  const ground = groundOf(state.terrain);
  const { x, y } = hero.at;
  const toHalf = Math.max(0, enemies.length - Math.floor(battle.hordeSize / 2));
  const pull = { x: 0, y: 0 };
  let nerve = 0;
  let staunch = 0;
  for (const enemy of enemies) {
    const far = distance(hero.at, enemy.at) || 1;
    pull.x += (enemy.at.x - x) / far / enemies.length;
    pull.y += (enemy.at.y - y) / far / enemies.length;
    const own = staunchnessOf(state, enemy);
    if (own === 1) staunch++;
    else nerve = Math.max(nerve, own);
  }
  const rout = staunch === enemies.length ? 0 : 1 - nerve;
  return [
    toHalf / 2,
    +(toHalf === 0),
    toHalf === 0 ? 2 * rout : 0,
    2 * rout,
    staunch / 3,
    shootingRange(hero) / LONG_RANGE,
    +has(hero, 'Wizard'),
    allowance(state, hero, 'rush') / RUSH - 1,
    +hero.guarding,
    clamp(Math.min(x, y, BOARD_SIZE - x, BOARD_SIZE - y) / RUSH, 0, 1),
    distance(hero.at, MIDDLE) / (BOARD_SIZE / 2),
    +(shapeAt(ground.difficult, hero.at) !== undefined),
    +(shapeAt(ground.dangerous, hero.at) !== undefined),
    // 1 if they all come from one side, and 0 if the hero is surrounded.
    Math.sqrt(pull.x * pull.x + pull.y * pull.y),
  ];
}
