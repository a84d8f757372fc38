import type { Army, Troop } from '../model/army.ts';
import type { Prices, Profile } from '../model/unit.ts';
import { costOf } from '../rules/profile.ts';
export function spentOn(troops: readonly Troop[], prices: Prices): number {
  return troops.reduce((sum, troop) => sum + troop.count * costOf(troop, prices), 0);
}

export function sizeOf(troops: readonly Troop[]): number {
  return troops.reduce((sum, troop) => sum + troop.count, 0);
}

/** One profile for each model. */
export function modelsOf({ troops }: Pick<Army, 'troops'>): Profile[] {
  return troops.flatMap(({ count, ...profile }) =>
    Array.from({ length: count }, () => ({ ...profile, rules: [...profile.rules] })),
  );
}

/** Those that share a name become "Ghoul 1", "Ghoul 2" … */
export function numbered<T extends { name: string }>(models: readonly T[]): T[] {
  const totals = new Map<string, number>();
  for (const { name } of models) totals.set(name, (totals.get(name) ?? 0) + 1);
  const seen = new Map<string, number>();
  return models.map((model) => {
    const number = (seen.get(model.name) ?? 0) + 1;
    seen.set(model.name, number);
    return totals.get(model.name) === 1 ? model : { ...model, name: `${model.name} ${number}` };
  });
}

/** Dealt out like cards, so that the four groups are as even as can be and each has its share of every type. */
export function intoGroups<T>(models: readonly T[]): T[][] {
  return [0, 1, 2, 3]
    .map((group) => models.filter((_, index) => index % 4 === group))
    .filter((group) => group.length > 0);
}
