/** A wave in its second round, with one hero to move. Lengths are given in inches. */

import { withDice } from '../../../engine/dice/scripted.ts';
import { must } from '../../../engine/errors.ts';
import { PUPIL } from '../../../engine/lesson.ts';
import { unusedName } from '../../../engine/text/words.ts';
import { stairheadsOf } from '../advice/stairs.ts';
import { CONTENT } from '../content/index.ts';
import type { Action } from '../model/action.ts';
import { DEFAULT_SETTINGS } from '../model/input.ts';
import { gap, INCH, inches } from '../model/measure.ts';
import { HORDE, heroesOf, playerAt, type State, sideOf } from '../model/state.ts';
import { LOOKS, type Look, type Piece, type Point, type Terrain } from '../model/terrain.ts';
import { MAX_NAME, type Profile, type Unit } from '../model/unit.ts';
import { rules } from '../rules/game.ts';
import { groundOf } from '../rules/geometry/ground.ts';
import { allowance } from '../rules/movement.ts';
import { planCharge, planMove } from '../rules/paths.ts';
import { standing } from '../rules/table-setup.ts';
import { freshBattle } from '../rules/turn-structure.ts';

type Spot = readonly [x: number, y: number];

/** A stunned model holds at least the marker that stunned it. */
type Placed = readonly [profile: Profile, at: Spot, state?: Partial<Pick<Unit, 'wounds' | 'stunned'>>];

interface Scene {
  hero: Placed;
  horde: readonly Placed[];
  pieces?: Piece[];
  /** Those of the horde who are dead already, which brings its morale test nearer. */
  fallen?: number;
}

/** Late enough that any of these hordes is within the wave's budget. */
const WAVE = 4;

function at([x, y]: Spot): Point {
  return { x: Math.round(x * INCH), y: Math.round(y * INCH) };
}

export function oblong(look: Look, [left, top]: Spot, [right, bottom]: Spot): Piece {
  const corners = [at([left, top]), at([right, top]), at([right, bottom]), at([left, bottom])];
  return { look, kinds: [...LOOKS[look]], corners };
}

/** The spot from which a deck's first way up is held. */
export function stairheadOf(deck: Piece): Spot {
  const { x, y } = must(stairheadsOf(groundOf(fieldWith([deck])))[0]);
  return [x / INCH, y / INCH];
}

const fieldWith = (pieces: Piece[]): Terrain => ({ name: 'The Drill Field', theme: 'village', pieces });

export function midWave({ hero: [profile, spot, hurt], horde, pieces = [], fallen = 0 }: Scene): State {
  const state = withDice([], (dice) =>
    rules.setup(
      {
        seed: 'lesson',
        players: [{ heroes: [profile], points: 0 }],
        terrain: fieldWith(pieces),
        difficulty: 'printed',
        settings: DEFAULT_SETTINGS,
        startWave: WAVE,
      },
      CONTENT,
      dice,
    ),
  );
  const { id } = must(playerAt(state, PUPIL).heroes[0]);
  const units = [{ ...standing({ ...profile, id, side: 'heroes', seat: PUPIL }, at(spot)), ...hurt }];
  for (const [place, [type, where, harm]] of horde.entries()) {
    const name = unusedName(
      type.name,
      units.map((unit) => unit.name),
      MAX_NAME,
    );
    units.push({ ...standing({ ...type, name, id: `e${place + 1}`, side: 'horde', seat: HORDE }, at(where)), ...harm });
  }
  const types = horde.map(([type]) => type);
  const troops = [...new Set(types)].map((type) => ({
    ...type,
    count: types.filter((other) => other === type).length,
  }));
  return {
    ...state,
    units,
    army: { name: 'The Sparring Partners', troops },
    phase: { ...freshBattle(horde.length + fallen), round: 2 },
  };
}

export function heroOf(state: State): Unit {
  return must(heroesOf(state)[0]);
}

function enemy(state: State, name: string): Unit {
  return must(
    sideOf(state, 'horde').find((unit) => unit.name === name),
    name,
  );
}

export function shoot(state: State, target: string): Action {
  return { type: 'hold', unit: heroOf(state).id, target: enemy(state, target).id };
}

export function advance(state: State, to: Spot, target: string): Action {
  const hero = heroOf(state);
  const path = must(planMove(state, hero, 'advance', at(to)), 'a way there');
  return { type: 'advance', unit: hero.id, path, target: enemy(state, target).id };
}

export function charge(state: State, name: string): Action {
  const [hero, target] = [heroOf(state), enemy(state, name)];
  return {
    type: 'charge',
    unit: hero.id,
    target: target.id,
    path: must(planCharge(state, hero, target), 'a way there'),
  };
}

/** The bare gap between the hero and an enemy, in words. */
export function gapTo(state: State, name: string): string {
  return inches(gap(heroOf(state).at, enemy(state, name).at));
}

/** How far an enemy can charge, in words. */
export function reachOf(state: State, name: string): string {
  return inches(allowance(state, enemy(state, name), 'charge'));
}
