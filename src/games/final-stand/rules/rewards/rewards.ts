/** What each kind of reward does to a sheet. */

import { clamp } from '../../../../engine/clamp.ts';
import { must, refuse } from '../../../../engine/errors.ts';
import { MAX_ACTION, MAX_ATTACKS, MAX_DAMAGE, MAX_DEFENCES, MAX_ENERGY } from '../../model/bounds.ts';
import type { Fighter } from '../../model/fight.ts';
import { apportion } from '../../model/piles.ts';
import { type Attack, type Defence, type Sheet, SKILLS, SOURCES } from '../../model/sheet.ts';
import type { Reward } from '../../model/story.ts';
import type { Specials } from '../characters/character.ts';
import { replaceSheet } from '../characters/fighter.ts';
import { errata } from '../errata.ts';

const LEAST = { energy: 5, action: 3 };

/** What a reward can be applied to, each with the sheet that would result. Empty if there is nothing to choose. */
export function rewardChoices(catalogue: Specials, sheet: Sheet, { kind, amount }: Reward): Map<string, Sheet> {
  const { attacks, defences, skills } = sheet;
  const withAttack = (old: Attack, change: Partial<Attack>): [string, Sheet] => [
    old.name,
    { ...sheet, attacks: attacks.map((attack) => (attack === old ? { ...old, ...change } : attack)) },
  ];
  const withDefence = (old: Defence, change: Partial<Defence>): [string, Sheet] => [
    old.name,
    { ...sheet, defences: defences.map((defence) => (defence === old ? { ...old, ...change } : defence)) },
  ];
  switch (kind) {
    case 'damage': {
      const after = (damage: number, special: boolean): number => clamp(damage + amount, special ? 0 : 1, MAX_DAMAGE);
      const counters = errata.inForce('a damage reward covers defences')
        ? defences.filter(({ damage }) => damage > 0)
        : [];
      return new Map([
        ...attacks
          .filter(({ damage, special }) => after(damage, special) !== damage)
          .map((attack) => withAttack(attack, { damage: after(attack.damage, attack.special) })),
        ...counters
          .filter(({ damage, basic }) => after(damage, !basic) !== damage)
          .map((defence) => withDefence(defence, { damage: after(defence.damage, !defence.basic) })),
      ]);
    }
    case 'cheaper':
      return new Map([
        ...attacks.filter(({ cost }) => cost > 1).map((attack) => withAttack(attack, { cost: attack.cost - 1 })),
        ...defences
          .filter(({ stake }) => stake > 1)
          .map((defence) => withDefence(defence, { stake: defence.stake - 1 })),
      ]);
    case 'special': {
      const isNew = ({ name }: { name: string }): boolean =>
        [...attacks, ...defences].every((own) => own.name !== name);
      const newAttacks = attacks.length < MAX_ATTACKS ? catalogue.attacks.filter(isNew) : [];
      const newDefences = defences.length < MAX_DEFENCES ? catalogue.defences.filter(isNew) : [];
      return new Map([
        ...newAttacks.map((attack): [string, Sheet] => [attack.name, { ...sheet, attacks: [...attacks, attack] }]),
        ...newDefences.map((guard): [string, Sheet] => [guard.name, { ...sheet, defences: [...defences, guard] }]),
      ]);
    }
    case 'skill':
      return new Map(
        SOURCES.flatMap((source) =>
          SKILLS.filter((skill) => !skills[source].includes(skill)).map((skill): [string, Sheet] => [
            `${skill} (${source})`,
            { ...sheet, skills: { ...skills, [source]: [...skills[source], skill] } },
          ]),
        ),
      );
    default:
      return new Map();
  }
}

/** Returns what the reward was applied to, if it takes a choice. Chi is no part of a sheet, and is the giver's to pay. */
export function grantReward(
  catalogue: Specials,
  character: Fighter,
  reward: Reward,
  choice: string | undefined,
): string | null {
  const { sheet } = character;
  const { kind, amount } = reward;
  const choices = rewardChoices(catalogue, sheet, reward);
  if (choices.size > 0) {
    replaceSheet(
      character,
      choices.get(choice ?? '') ?? refuse('Choose one of the things that this reward applies to.'),
    );
    return must(choice);
  }
  if (kind === 'energy') {
    const energy = clamp(sheet.energy + amount, Math.min(LEAST.energy, sheet.energy), MAX_ENERGY);
    replaceSheet(character, { ...sheet, energy });
  } else if (kind === 'action') {
    const action = clamp(sheet.action + amount, Math.min(LEAST.action, sheet.action), MAX_ACTION);
    replaceSheet(character, { ...sheet, action, split: apportion(action, character.split) });
  }
  return null;
}
