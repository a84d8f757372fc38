import type { Throw } from '../../../engine/dice/dice.ts';
import { capitalised, listed } from '../../../engine/text/words.ts';
import { ASSAULTS } from '../../../games/last-stand/content/index.ts';
import {
  type Action,
  type Assault,
  type Cast,
  findUnit,
  inches,
  pathLength,
  type State,
  type UnitAction,
} from '../../../games/last-stand/model/index.ts';
import { stakesOf } from '../../../games/last-stand/narration/index.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';

function nameOf(view: State, id: string): string {
  const everyone = [...view.units, ...view.reserve, ...view.players.flatMap(({ heroes }) => heroes)];
  return everyone.find((model) => model.id === id)?.name ?? 'a unit';
}

export function describeCast({ spell, target }: Cast, view: State): string {
  return `${capitalised(spell)} at ${nameOf(view, target)}`;
}

/** An action in a few words. */
export function describe(action: Action, view: State): string {
  switch (action.type) {
    case 'hold':
    case 'advance':
    case 'rush':
    case 'charge':
    case 'hunker':
    case 'guard':
      return describeDeed(action, view) + (action.cast ? `, then cast ${describeCast(action.cast, view)}` : '');
    case 'cast':
      return `Cast ${describeCast(action, view)}`;
    case 'lead':
      return 'Give orders';
    case 'place':
      return `Set up ${nameOf(view, action.unit)} here`;
    case 'choose-edges':
      return `Bring them on at the ${listed(new Set(action.edges).size > 1 ? action.edges : action.edges.slice(0, 1))}`;
    case 'guard-shot':
      return action.fire ? 'Take the shot' : 'Let it pass';
    case 'shift':
      return action.path.length > 0 ? 'Move here' : 'Do not move';
    case 'muster':
      return `Send in ${action.army.name}`;
    case 'buy':
    case 'sell':
      return `${capitalised(action.type)} ${action.upgrade} for ${nameOf(view, action.hero)}`;
    case 'recruit':
      return `Recruit ${action.profile.name}`;
    case 'enter': {
      const hero = view.siege?.gate?.heroes[action.hero ?? -1];
      return `${hero ? `Play ${hero.name}` : 'Man the walls'} at tier ${action.tier}`;
    }
    case 'choose-wave': {
      const assault = view.siege?.choices[action.choice];
      return assault ? takingOn(assault) : 'Take on this wave';
    }
    case 'reroll':
      return 'Pay for other wares';
    case 'leave-shop':
      return 'Face the next wave';
    default:
      return capitalised(action.type.replaceAll('-', ' '));
  }
}

/** Two waves on offer may be of one army, but never of one kind or with one boss. */
export function takingOn({ kind, boss }: Assault): string {
  return `Take on ${boss?.name ?? `the ${ASSAULTS[kind].name.toLowerCase()}`}`;
}

function describeDeed(action: UnitAction, view: State): string {
  const from = findUnit(view, action.unit)?.at;
  const far = 'path' in action && from ? ` ${inches(pathLength(from, action.path))}` : '';
  const target = 'target' in action && action.target && nameOf(view, action.target);
  if (action.type === 'charge') return `Charge ${target}`;
  if (target) return action.type === 'hold' ? `Shoot ${target}` : `Advance${far} and shoot ${target}`;
  return capitalised(action.type) + far;
}

/** Names the moment that a draft is good for. */
export function roundOf({ limits, redraws, phase }: State): string {
  return `wave ${limits.wave}.${redraws} round ${phase.type === 'battle' ? phase.round : 0}`;
}

/** Finishes "Waiting for …". */
export function awaitedIn(seats: Snapshot['seats']): string {
  return listed(
    seats.filter(({ awaited }) => awaited).map(({ name, role }) => (role !== 'player' ? 'the horde' : name)),
  );
}

/** "Ghoul 2 rolls for its wound: 5+ kills it, and less only stuns." */
export function askForDice(wanted: Throw, view: State): string {
  const { roller, count } = wanted;
  const heroes = view.players.flatMap(({ seat, heroes }) => heroes.filter(({ id }) => [id, seat].includes(roller)));
  const { name = 'The horde' } = findUnit(view, roller) ?? heroes[0] ?? {};
  return `${name} ${stakesOf(wanted)}${count > 1 ? ` Roll ${count} dice.` : ''}`;
}
