import type { Content } from './content/content.ts';
import type { Action } from './model/action.ts';
import type { Decision, Extra } from './model/decision.ts';
import type { Event } from './model/event.ts';
import type { Input } from './model/input.ts';
import type { State } from './model/state.ts';

/**
 * The shapes of WarStuff Last Stand, each defined in `model/`. The game has no secrets, so a view is the state, and
 * a screen can hand it to the same functions that the rules use:
 *
 * - `geometry/`: `sees` and `isScreened` (sight.ts), `findRoute` (routes.ts), `findTrap` (traps.ts).
 * - `rules/movement.ts`: `allowance`, `checkMove` and `spotFault`; `rules/targets.ts`: `shotFault`, `spellFault` and
 *   `hasCover`; `rules/legality.ts`: `actionFault`. A fault is a sentence that says why not, or null.
 * - `rules/combat.ts`: `shoot`, `castSpell` and `fight`, which need no board; `rules/shop.ts`: `offers`, `sales`.
 * - `tactics/`: `planMove` and `planCharge` (paths.ts), `sensibleMoves` (sensible.ts), `behaviourOf` (behaviour.ts).
 * - `odds.ts`: `shotOdds`, `spellOdds`, `chargeOdds`.
 * - `waves/`: `waveLimits`, `drawWave`, `checkArmy`; `tables/`: `generateTable`; `sheets/`: files in and out.
 */
export interface LastStand {
  input: Input;
  content: Content;
  state: State;
  view: State;
  decision: Decision;
  extra: Extra;
  action: Action;
  event: Event;
}
