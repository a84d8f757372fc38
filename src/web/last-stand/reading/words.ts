import { counted, listed, percent } from '../../../engine/text/words.ts';
import type { Attack, Intention, Risk, Threat } from '../../../games/last-stand/advice/index.ts';
import { inches, pathLength, type Unit } from '../../../games/last-stand/model/index.ts';

/** More enemies than this are only counted. */
const NAMED = 2;

const DANGERS: Record<Threat['kind'] | NonNullable<Threat['after']>, string> = {
  guard: 'shoot on the way, from Guard',
  charge: 'charge',
  shot: 'shoot',
  fire: 'cast a spell',
  freeze: 'cast a spell',
  'death-blow': 'die close enough for a Death Blow',
  orders: 'attack on a Leader’s orders',
  push: 'attack after a push',
};

/** "Orc 1 will charge; Orc 2 could shoot": those that mean to attack the model, and then the rest that could. */
export function outlookOf(model: Unit, threats: readonly Threat[], intentions: readonly Intention[] = []): string {
  const meant = intentions.flatMap(({ enemy, attacks }) => {
    const attack = attacks.find(({ target }) => target.id === model.id);
    return attack ? { enemy, deed: `will ${DANGERS[attack.kind]}` } : [];
  });
  const possible = threats
    .filter(({ enemy }) => !meant.some((other) => other.enemy.id === enemy.id))
    .map(({ enemy, kind, after }) => ({ enemy, deed: `could ${DANGERS[after ?? kind]}` }));
  const all = [...meant, ...possible];
  return [...new Set(all.map(({ deed }) => deed))]
    .map((deed) => {
      const names = all.flatMap((other) => (other.deed === deed ? other.enemy.name : []));
      return `${all.length > NAMED ? counted(names.length, 'enemy', 'enemies') : listed(names)} ${deed}`;
    })
    .join('; ');
}

/** An estimate never says never, or certain. */
export function chanceIn(chance: number, exact: boolean): string {
  return percent(exact ? chance : Math.max(0.001, Math.min(0.999, chance)));
}

/** A smaller chance than this is not worth a figure. */
export const SLIGHT = 0.005;

/** "about 4% killed, 12% stunned", or for one too Tough to fall yet, "about 30% wounded, <1% worse" */
export function riskLine({ killed, stunned, wounded }: Risk, exact: boolean): string {
  const leading = (chance: number): string => `${exact || chance < SLIGHT ? '' : 'about '}${chanceIn(chance, exact)}`;
  if (killed + stunned >= SLIGHT) return `${leading(killed)} killed, ${chanceIn(stunned, exact)} stunned`;
  const never = exact && killed + stunned === 0;
  if (wounded < SLIGHT) return never && wounded === 0 ? 'none' : 'under 1%';
  return `${leading(wounded)} wounded, ${never ? 'and no' : '<1%'} worse`;
}

const DEEDS: Record<Attack['kind'], string> = {
  charge: 'charge',
  shot: 'shoot',
  fire: 'cast Fire at',
  freeze: 'cast Freeze at',
};

/** "Will move 6" and shoot Ada." */
export function intentionLine({ enemy, route, attacks, leads }: Intention): string {
  const [from, ...path] = route;
  const deeds = [
    leads && 'give orders',
    from && attacks[0]?.kind !== 'charge' && `move ${inches(pathLength(from, path))}`,
    ...attacks.map(({ kind, target }) => `${DEEDS[kind]} ${target.name}`),
  ].filter((deed) => typeof deed === 'string');
  return `Will ${listed(deeds) || (enemy.stunned ? 'get up' : 'stay put')}.`;
}
