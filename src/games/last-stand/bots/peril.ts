// The wounds that a lone hero can expect in the rest of a wave, by a network that `bench/fit/peril.ts` fits to its own play.
import { must } from '../../../engine/errors.ts';
import type { Prospect } from '../advice/appraisal.ts';
import { hurtOf } from '../advice/odds.ts';
import type { Option } from '../advice/options.ts';
import { INCH, towards } from '../model/measure.ts';
import { type Battle, enemiesOf, type State } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import { fits, groundOf } from '../rules/geometry/ground.ts';
import { APART } from '../rules/movement.ts';
import { type Network, pooled, positive, rectified, weighed } from './network.ts';
import { type Bearing, bearingOf, enemyFigures, heroFigures, type Match, matchOf, scaleOf } from './plight.ts';

/** One way that the hero's attacks may leave the horde. */
interface Aftermath {
  enemies: readonly Unit[];
  chance: number;
}

/** The wounds, in usual attacks, that an output of 1 stands for. */
export const ATTACKS = 5;

/** Past this round the rules of thumb take over, since they are sure to bring a wave to its end. */
export const LAST_ROUND = 20;

/** Judges the options of one decision. */
export class Peril {
  readonly #network: Network;
  readonly #state: State;
  readonly #battle: Battle;
  readonly #hero: Unit;
  readonly #enemies: readonly Unit[];
  readonly #matches = new Map<string, Match>();
  readonly scale: number;

  constructor(network: Network, state: State, battle: Battle, hero: Unit) {
    this.#network = network;
    this.#state = state;
    this.#battle = battle;
    this.#hero = hero;
    this.#enemies = enemiesOf(state, hero);
    this.scale = scaleOf(hero);
  }

  /** The wounds to expect from taking an option until the wave's end. */
  of({ action, prospect }: Pick<Option, 'action' | 'prospect'>): number {
    const { at, hunkered = false, guarding = false, risked } = prospect;
    // A Guard's shot comes in the horde's turn, so the network allows for it.
    const attacks = guarding ? prospect.attacks.filter((_, place) => place > 0 && action.cast) : prospect.attacks;
    const [first] = attacks;
    const back = has(this.#hero, 'Hit & Run') ? 4 * INCH : APART;
    const parted = first && action.type === 'charge' && towards(first.target.at, at, back);
    const spot = parted && fits(groundOf(this.#state.terrain), parted) ? parted : at;
    const judge = this.#judgeOf({ ...this.#hero, at: spot, hunkered, guarding });
    let wounds = risked ? 1 / 6 : 0;
    for (const { odds } of attacks) wounds += hurtOf(odds.attacker);
    const aftermaths = attacks.reduce(afterAttack, [{ enemies: this.#enemies, chance: 1 }]);
    for (const { enemies, chance } of aftermaths) if (enemies.length > 0) wounds += chance * judge(enemies);
    return wounds;
  }

  /** What the network reads of the position as it stands, for fitting it. */
  figures(): { members: number[][]; facts: number[] } {
    const [state, hero, enemies] = [this.#state, this.#hero, this.#enemies];
    return {
      members: enemies.map((enemy) => this.#figuresOf(hero, enemy, bearingOf(state, hero, enemy))),
      facts: heroFigures(state, this.#battle, hero, enemies),
    };
  }

  /** For the hero on one spot. An enemy that its attack leaves as it was is read only once. */
  #judgeOf(hero: Unit): (enemies: readonly Unit[]) => number {
    const { member, whole, output } = this.#network;
    const bearings = new Map(this.#enemies.map((enemy) => [enemy.id, bearingOf(this.#state, hero, enemy)]));
    const read = new Map<Unit, number[]>();
    return (enemies) => {
      const members = enemies.map((enemy) => {
        const known = read.get(enemy) ?? rectified(member, this.#figuresOf(hero, enemy, must(bearings.get(enemy.id))));
        read.set(enemy, known);
        return known;
      });
      const hidden = rectified(whole, pooled(members, heroFigures(this.#state, this.#battle, hero, enemies)));
      return ATTACKS * this.scale * positive(must(weighed(output, hidden)[0]));
    };
  }

  #figuresOf(hero: Unit, enemy: Unit, bearing: Bearing): number[] {
    const key = enemy.id + enemy.wounds;
    const match = this.#matches.get(key) ?? matchOf(this.#hero, enemy);
    this.#matches.set(key, match);
    return enemyFigures(this.#state, hero, enemy, match, bearing, this.scale);
  }
}

function afterAttack(before: readonly Aftermath[], { target, odds }: Prospect['attacks'][number]): Aftermath[] {
  const { killed, stunned, wounded, frozen } = odds.target;
  const hurt = { ...target, wounds: target.wounds + 1 };
  const fates: [Unit | undefined, number][] = target.stunned
    ? [
        [undefined, killed],
        [hurt, wounded],
      ]
    : [
        [undefined, killed],
        [{ ...hurt, stunned: true }, stunned],
        [hurt, wounded - stunned],
        // Half of those that are wounded are frozen too, if any are.
        [{ ...target, frozen: true }, frozen - wounded / 2],
      ];
  const likely = fates.filter(([, chance]) => chance > 1e-9);
  const unharmed = likely.reduce((left, [, chance]) => left - chance, 1);
  return before.flatMap(({ enemies, chance }) => [
    { enemies, chance: chance * unharmed },
    ...likely.map(([after, share]) => ({
      enemies: after
        ? enemies.map((enemy) => (enemy.id === target.id ? after : enemy))
        : enemies.filter(({ id }) => id !== target.id),
      chance: chance * share,
    })),
  ]);
}
