import { type BotContext, type Reasoned, reasoning } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import { foesOf } from '../advice/foes.ts';
import { bestOption, bestSpell } from '../advice/options.ts';
import { guardShotOdds } from '../advice/plans.ts';
import { chancesOf, nearestTo, reasonFor } from '../advice/reasons.ts';
import { type Post, roomFrom, safestEdge, sensiblePosts } from '../advice/sensible.ts';
import type { Action } from '../model/action.ts';
import { sizeOf } from '../model/army.ts';
import type { Ready } from '../model/decision.ts';
import { BOARD_SIZE, distance, inches, MIDDLE, pathLength } from '../model/measure.ts';
import { HORDE, playerAt, type State, unitOf } from '../model/state.ts';
import type { Content, LastStand } from '../model/types.ts';
import type { Model, Upgrade } from '../model/unit.ts';
import { LEADER_RANGE } from '../rules/activation.ts';
import { leapsOf } from '../rules/climbing.ts';
import { decision } from '../rules/decisions.ts';
import { hordeMind } from '../rules/enemy-ai.ts';
import { spentOn } from '../rules/generate-wave.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { shoveOf } from '../rules/melee.ts';
import { shopFromList } from './shopping.ts';
import { shopAtMarket, siegeChoice } from './siege.ts';
import { waveFor } from './waves.ts';

const WISHES: readonly Upgrade[] = [
  'Quality',
  'Deadly',
  'Armored',
  'Tough',
  'Shooter (short)',
  'Fire',
  'Frenzy',
  'Freeze',
  'Wizard',
  'Shooter (medium)',
  'Mounted',
  'Regeneration',
  'Intimidating',
  'Fast',
  'Shooter (long)',
  'Strider',
];

/** Rules of thumb for heroes, and the horde's own mind for the horde. */
export const rulesOfThumb = thrifty((state: State, seat: Seat, { content }: BotContext<Content>): Reasoned<Action> => {
  const asked = must(decision(state, seat), 'a decision');
  switch (asked.type) {
    case 'enter':
    case 'herald':
    case 'choose-wave':
    case 'stock':
      return siegeChoice(state, asked, content);
    case 'muster': {
      const army = waveFor(state, content);
      return {
        action: { type: 'muster', army },
        why: () =>
          `${counted(sizeOf(army.troops), 'unit')} for ${spentOn(army.troops, state.prices)} points, of a budget of ${asked.limits.budget}.`,
      };
    }
    case 'place': {
      const model = must(state.reserve.find(({ id }) => id === asked.units[0]));
      return placing(state, model, must(sensiblePosts(state, model)[0]));
    }
    case 'choose-edges': {
      const groups = state.phase.type === 'deployment' ? state.phase.groups : [];
      const edge = safestEdge(state, groups);
      return {
        action: { type: 'choose-edges', edges: asked.groups.map(() => edge) },
        why: () =>
          `The ${edge} edge is ${inches(roomFrom(state, edge))} from the heroes${groups.some((group) => group.edge === edge) ? ', and the horde comes from there already' : ', the most room that they can have'}.`,
      };
    }
    case 'activate': {
      const ready = firstToAct(asked.ready);
      return seat === HORDE ? hordeMind(state, ready) : (opening(state, ready) ?? bestMove(state, ready));
    }
    case 'guard-shot': {
      const target = unitOf(state, asked.target);
      return {
        action: { type: 'guard-shot', fire: true },
        why: () =>
          `${chancesOf(guardShotOdds(state, unitOf(state, asked.unit), target).target, target)} now, and another shot may never come.`,
      };
    }
    case 'step': {
      const unit = unitOf(state, asked.unit);
      return {
        action: { type: 'shift', path: [] },
        why: () =>
          asked.must
            ? 'Backing straight away, by up to 3".'
            : `This spot will do: ${nearestTo(state, unit, unit.at) ?? 'no enemy is left'}.`,
      };
    }
    case 'push': {
      const target = unitOf(state, asked.target);
      const path = shoveOf(state, target, unitOf(state, asked.unit).at);
      const why = (): string => {
        const [edge] = leapsOf(state, target, path);
        return edge
          ? `Over the edge, for a fall of ${edge.height}".`
          : `${inches(pathLength(target.at, path))} straight back, with no edge to push it over.`;
      };
      return { action: { type: 'shift', path }, why };
    }
    case 'shop':
      return state.siege ? shopAtMarket(state, seat) : shopFromList(state, playerAt(state, seat), WISHES, 2);
  }
});

export const standard = reasoning<LastStand>(rulesOfThumb);

export function placing(state: State, model: Model, { at, label }: Post): Reasoned<Action> {
  const why = (): string =>
    model.side === 'horde'
      ? `${label}, as near to the heroes as it may hide: ${nearestTo(state, model, at)}.`
      : `${label}: ${inches(distance(at, MIDDLE))} from the centre, with ${inches(Math.min(at.x, at.y, BOARD_SIZE - at.x, BOARD_SIZE - at.y))} to the nearest edge.`;
  return { action: { type: 'place', unit: model.id, at }, why };
}

/** Leaders go first, while their friends are still near. */
export function firstToAct(ready: readonly Ready[]): Ready {
  return ready.find(({ mayLead }) => mayLead.length > 0) ?? must(ready[0]);
}

/** Orders and Fire come before the action, which can then allow for how they went. */
export function opening(state: State, { unit: id, mayLead, mayCast }: Ready): Reasoned<Action> | undefined {
  if (mayLead.length > 0)
    return {
      action: { type: 'lead', unit: id },
      why: () =>
        `Give orders first: it costs nothing, with ${counted(mayLead.length, 'friend')} within ${inches(LEADER_RANGE)}.`,
    };
  const unit = unitOf(state, id);
  const spell = mayCast ? bestSpell(state, unit, foesOf(state, unit), unit.at) : undefined;
  if (spell?.cast.spell !== 'fire') return undefined;
  return {
    action: { type: 'cast', unit: id, ...spell.cast },
    why: () =>
      `Cast Fire at ${spell.target.name} first: ${chancesOf(spell.odds.target, spell.target)}, and the action is still to come.`,
  };
}

function bestMove(state: State, ready: Ready): Reasoned<Action> {
  const option = bestOption(state, ready);
  return { action: option.action, why: () => reasonFor(state, option) };
}
