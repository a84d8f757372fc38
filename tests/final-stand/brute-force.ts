// A second solver, to check the puzzles'. It knows a game only through `toAct`, `apply` and `outcome`: it tries every
// action that could be written, keeps those that the rules take, and prunes nothing.
import { IllegalAction } from '../../src/engine/errors.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';

const { rules } = finalStand;

const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => count);
const pilesOf = (sum) =>
  upTo(sum).flatMap((punch) => upTo(sum - punch).map((kick) => ({ punch, kick, throw: sum - punch - kick })));
const pilesUpTo = (most) => upTo(most).flatMap(pilesOf);
const sizeOf = (piles) => piles.punch + piles.kick + piles.throw;
const every = (fields) =>
  Object.entries(fields).reduce(
    (found, [field, values]) => found.flatMap((action) => values.map((value) => ({ ...action, [field]: value }))),
    [{}],
  );

/** More than is legal. */
export function writable(state, seat) {
  const { sheet, chi, energy, moves, failures, abilityUses } = state.fighters.find((fighter) => fighter.seat === seat);
  const ability = abilityUses > 0 ? [false, true] : [false];
  const [powerUp, improvise] = [upTo(chi), upTo(Math.min(2, chi))];
  const takes = every({ type: ['take'], ability, powerUp });
  switch (state.fight.bouts[0].step) {
    case 'prepare': {
      const realign = [undefined, ...(chi >= 2 ? pilesOf(sheet.action) : [])];
      return every({ type: ['roll'], burn: [0, 2, 4], ability, powerUp, realign }).flatMap((roll) =>
        [...pilesOf(roll.burn), ...(roll.ability ? pilesOf(roll.burn + 2) : [])].map((place) => ({ ...roll, place })),
      );
    }
    case 'stance':
      return every({ type: ['stance'], turn: pilesUpTo(sizeOf(failures)), ability });
    case 'attack': {
      const technique = [...sheet.attacks.keys()].filter((at) => moves[sheet.attacks[at].kind] > 0 || abilityUses > 0);
      const charge = upTo(Math.min(2, energy + chi - 1));
      const attacks = every({ type: ['attack'], technique, improvise, charge, ability, powerUp });
      return [...attacks, { type: 'pass' }, { type: 'sucker-punch' }];
    }
    case 'defend': {
      const dice = every(sheet.defences.map(({ kind }) => upTo(moves[kind]))).map(Object.values);
      return [...takes, ...every({ type: ['defend'], dice, improvise, ability, powerUp })];
    }
    case 'brace':
      return takes;
    case 'discard':
      return every({ type: ['discard'], moves: pilesUpTo(state.fight.bouts[0].owed), ability });
    default:
      return every({ type: ['rise'], up: [false, true] });
  }
}

class Undecided {
  constructor(chances) {
    this.chances = chances;
  }
}

const ways = (of, count) => (count === 0 ? 1 : (ways(of - 1, count - 1) * of) / count);

/** Dice that give these results, and then say how the next roll could fall. A roll-off is a toss, as ties are rolled again. */
function diceShowing(results) {
  let used = 0;
  let faces = 0;
  const next = (chances) => {
    if (used === results.length) throw new Undecided(chances);
    return results[used++];
  };
  return {
    successes(count, need) {
      const each = Math.min(1, Math.max(0, (7 - need) / 6));
      return count && next(upTo(count).map((hits) => ways(count, hits) * each ** hits * (1 - each) ** (count - hits)));
    },
    face: () => (faces++ === 0 ? 2 : 1 + 2 * next([0.5, 0.5])),
  };
}

const copied = (value) => {
  if (Array.isArray(value)) return value.map(copied);
  if (value === null || typeof value !== 'object') return value;
  const copy = {};
  for (const field in value)
    copy[field] = field === 'sheet' || field === 'flourishes' ? value[field] : copied(value[field]);
  return copy;
};

/** Null if the rules refuse it. */
function fallsOf(state, seat, action, results = [], chance = 1) {
  const after = copied(state);
  try {
    rules.apply(after, seat, action, diceShowing(results));
    return [{ after, chance }];
  } catch (error) {
    if (error instanceof IllegalAction) return null;
    if (!(error instanceof Undecided)) throw error;
    return error.chances.flatMap((share, result) =>
      share > 0 ? fallsOf(state, seat, action, [...results, result], chance * share) : [],
    );
  }
}

/** All of a fight but what only counts or scores. Once rolled, dice matter only while failures can be turned. */
function keyOf({ fighters, fight }) {
  if (fight.winner) return fight.winner;
  const { ticket, ...bout } = fight.bouts[0];
  const unrolled = bout.step === 'prepare' || bout.step === 'stance';
  const held = fighters.map(({ sheet, standing, orders, rounds, hurtBy, dice, failures, ...rest }) => [
    Object.values(rest),
    unrolled && [dice, failures],
  ]);
  return JSON.stringify([Object.values(bout), held]);
}

/** The party's chance after each of these actions, or null for one that is refused. `actionsOf` gives all later choices. */
export function bruteForce(start, seat, actions, actionsOf = writable) {
  const nodes = new Map();
  const open = [];
  const branch = (state, by, action) =>
    fallsOf(state, by, action)?.map(({ after, chance }) => {
      const key = keyOf(after);
      if (!nodes.has(key)) {
        nodes.set(key, { value: key === 'party' ? 1 : 0, state: after });
        if (!rules.outcome(after)) open.push(nodes.get(key));
      }
      return { node: nodes.get(key), chance };
    });
  const roots = actions.map((action) => branch(start, seat, action));
  for (const node of open) {
    const [by] = rules.toAct(node.state);
    node.pick = by === seat ? Math.max : Math.min;
    node.branches = actionsOf(node.state, by)
      .map((action) => branch(node.state, by, action))
      .filter(Boolean);
  }
  const mean = (falls) => falls.reduce((sum, { node, chance }) => sum + chance * node.value, 0);
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const node of open.toReversed()) {
      const value = node.pick(...node.branches.map(mean));
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return roots.map((falls) => (falls ? mean(falls) : null));
}
