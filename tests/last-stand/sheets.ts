import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { profileSchema, QUALITIES, RULE_NAMES } from '../../src/games/last-stand/model/unit.ts';
import { whyNotCombine } from '../../src/games/last-stand/rules/units.ts';

export const WARDEN = { name: 'Marsh Warden', quality: 3, rules: ['Armored', 'Shooter (medium)'] };
export const WARDEN_YAML =
  'game: last-stand\nname: Marsh Warden\nquality: 3+\nrules:\n  - Armored\n  - Shooter (medium)\n';
export const ROSTER_CSV = 'name,quality,rules,count\nBog Rat,6+,,12\nFen Hound,4+,"Fast, Frenzy",4\n';
export const ROSTER = [
  { name: 'Bog Rat', quality: 6, rules: [], count: 12 },
  { name: 'Fen Hound', quality: 4, rules: ['Fast', 'Frenzy'], count: 4 },
];
export const PACK = `name: Cheap armor
final-stand: {}
last-stand:
  prices:
    quality: {2+: 30}
    rules: {armoured: 5}
  bestiaries:
    - name: The Scarecrows
      types:
        - {name: Straw Man, quality: 5+}
        - {name: Turnip King, quality: 3, rules: [Tough, Fire], icon: scarecrow}
`;

export const brought = (name) => readFileSync(`tests/fixtures/samples/brought/${name}`, 'utf8');
export const saying = (...parts) => parts.map((part) => expect.stringContaining(part));
export const inBrief = (roster) =>
  roster.map(({ count, name, quality, rules }) => [count, name, `${quality}+`, ...rules].join(' ')).join('; ');

export const check = (arbitrary, holds, numRuns = 300) =>
  fc.assert(
    fc.property(arbitrary, (value) => void holds(value)),
    { seed: 1, numRuns },
  );
export const names = fc
  .oneof(
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc.string({ unit: fc.constantFrom(...`=+-@'",;|:#“” a1\t`), maxLength: 8 }),
    fc.constantFrom('null', '007', 'true', '1e3'),
  )
  .map((name) => name.trim())
  .filter((name) => profileSchema.shape.name.safeParse(name).success);
export const profiles = (maxLength) =>
  fc
    .record(
      {
        name: names,
        quality: fc.constantFrom(...QUALITIES),
        rules: fc.shuffledSubarray([...RULE_NAMES], { maxLength }),
        icon: fc.constantFrom('rat', '3d-hammer', '-1'),
      },
      { requiredKeys: ['name', 'quality', 'rules'] },
    )
    .filter((unit) => !whyNotCombine(unit))
    .map(copy);
