import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { PRICES } from '../../src/games/last-stand/content/special-rules.ts';
import { costOf } from '../../src/games/last-stand/rules/units.ts';
import { looksLikeUnit, readHero, readUnit, writeHero, writeUnit } from '../../src/games/last-stand/sheets/unit.ts';
import { brought, check, profiles, ROSTER_CSV, saying, WARDEN, WARDEN_YAML } from './sheets.ts';

describe('a unit', () => {
  test.each([
    WARDEN_YAML,
    JSON.stringify(WARDEN),
    '{“name”: “Marsh Warden”, “quality”: “3+”, “rules”: [“Armored”, “Shooter (medium)”]}',
    'name: Marsh Warden # the second\nquality: “3+”\nrules: “Armored, Shooter (medium)”',
    'Marsh Warden: Q3+, Armoured, Shooter (Medium)',
    'Marsh Warden 3+ armored shooter 18”',
    'Marsh Warden (45 pts) – Quality: 3+ – Special rules: Armored & medium-range Shooter',
    'Marsh Warden: Armored, Shooter (18"), Q3+',
    'Marsh Warden - Armored, Shooter (18") - 3+',
    'Name: Marsh Warden, Quality: 3+, Rules: Armored, Shooter (medium), Cost: 45',
    '\ufeff**Marsh Warden** [45pts]\r\nQUALITY: 3+\r\n\r\nSpecial Rules:\r\n* armored\r\n* shooter (medium)',
    'Marsh Warden\n3+\nArmored\nShooter (medium)',
    'Marsh Warden: Quality 3+ (20pts), Armored (15pts), Shooter (medium) (10pts) = 45pts',
    'Marsh Warden 3+ (20) Armored [15], Shooter 18" (+10), Total: 45',
    'Marsh Warden, Qua 3+ [20pts], Armored [+15pts], Shooter (Medium, 10 points), 45pts total',
    'Marsh Warden\nQuality 3+ ....... 20\nArmored ....... 15\nShooter (medium) ... 10\nTotal ....... 45',
    'Marsh Warden, 3+, Armored - 15, Shooter, 18',
    'Marsh Warden\nQuality: 3+ (20 pts)\nSpecial Rules:\n- Armored (15 pts)\n- Shooter (Medium) - 10 pts\nTotal: 45 pts',
    '# Marsh Warden\nQuality: 3+\nRules:\n  - Armored: 15\n  - Shooter: medium',
    '[b]Marsh Warden[/b] [45pts]\nQuality 3+\nArmored: shrugs off hits on a 4+\nShooter (medium): has a long bow',
    'Marsh Warden\nQuality: 3+ | Cost: 45 | Rules: Armored, Shooter (medium)',
    'Marsh Warden [1] Q3+ | 45pts | Armored, Shooter(18)',
    '1\tMarsh Warden\t3+\tArmored\tShooter (medium)\t45',
    'Name;Quality;Rules\r\nMarsh Warden;3+;Armored, Shooter (medium)\r\n',
    '| Name | Q | Rules | Pts |\n|--|--|--|--|\n| Marsh Warden | 3+ | Armored, Shooter (medium) | 45 |',
    'Name: *Marsh Warden*\nQuality: *3+*\nRules: Armored, Shooter (medium)',
    'Name: Marsh Warden\nQuality: **3+**\nRules: Armored, Shooter (medium)',
    'Name,Marsh Warden\nQuality,3+\nRules,"Armored, Shooter (medium)"',
  ])('is read from %j', (text) => {
    expect(readUnit(text)).toEqual({ value: WARDEN, warnings: [] });
    expect(looksLikeUnit(text)).toBe(true);
  });

  test.each([
    ['3+ armored shooter 18"', 45],
    ['Armored Shooter 18" 3+', 45],
    ['Raider [35pts] - Quality 4+ - Hit and Run, Frenzy, Fast', 35],
    ['6+ Slow', 5],
    ['Fire Giant 2+ Tough', 55],
    ['Wizard: 4+', 15],
    ['Bow | Shooter (9) | 4+', 20],
    [brought('pasted-row.txt'), 15],
    [brought('builder-line.txt'), 35],
  ])('%s costs %i', (text, cost) => {
    expect(costOf(readUnit(text).value, PRICES)).toBe(cost);
  });

  test.each([
    ['3+ Shooter', 'which range: short, medium or long?'],
    ['3+ Shooter 12"', 'range of 12'],
    ['4+ Fast, Slow', 'Fast and Slow exclude each other'],
    ['1+ Armored', 'Quality runs from 2+ to 6+'],
    ['7+', 'Quality runs from 2+ to 6+'],
    ['4+ Armord', 'did you mean Armored?'],
    ['Armord, Fast, 4+', 'did you mean Armored?'],
    ['Bob, Tuogh, 3+', 'did you mean Tough?'],
    ['Bob 3+ Tough(3)', 'take no number'],
    ['Quality: 3+\nRules: Armored #upgraded, Fast', 'line 2: no special rule "upgraded"'],
    ['Bob 3+ Tuff', 'choose from'],
    ['4+ Fast, fast', 'twice'],
    ['4+ Fast, 3+ Tough', 'two Qualities'],
    ['Armored', 'needs a Quality'],
    ['Bob 3+\nSue 4+', 'line 2: this gives two Qualities'],
    ['Bob\nQ3+\nArmord', 'line 3: no special rule "Armord"'],
    [ROSTER_CSV, 'line 3: this table has several rows'],
    ['Bo\nEnergy: 20\nAction: 10\nMonkey Roll: 4+', 'a Final Stand fighter'],
    ['name: X\nquality: 4\nrules: [Frezny]', 'line 3: no special rule "Frezny"; did you mean Frenzy?'],
    ['game: final-stand\nquality: 4', 'not a sheet for Last Stand'],
  ])('%j is refused', (text, why) => {
    expect(() => readUnit(text)).toThrow(InputError);
    expect(() => readUnit(text)).toThrow(why);
  });

  test.each([
    ['Bob Armord 3+ Fast', 'Bob Armord', [expect.stringMatching(/"Armord" is read as part of the name.*Armored/)]],
    ['Fire Imp 5+', 'Fire Imp', [expect.stringContaining('"Fire" is read as part of the name')]],
    ['Fire Imp 5+ Fire', 'Fire Imp', []],
    ['Fire Imp: 5+', 'Fire Imp', []],
    [brought('named-wizard.txt'), 'Nameless One', saying('put a colon after it: "Wizard:"')],
    ['Wizard\n5+\nHealer', 'Nameless One', saying('"Wizard" is read as a rule')],
    ['Wizard\t5+\tHealer', 'Wizard', []],
    [brought('pasted-row.txt'), 'Ditch Goblin', []],
    [brought('builder-line.txt'), 'Chief', []],
    [brought('rider.txt'), 'Odd Rider', []],
    ['Orc\t3\tArmored\t35', 'Orc', saying('3 is read as the Quality')],
    ['Name: Orc\nQuality: 3+ (veteran)', 'Orc', saying('"(veteran)"')],
    ['Agent 47 3+ Fast', 'Agent 47', []],
    ['Goblin\t5+\t\t8', 'Goblin', saying('8 is read as a number of models')],
    ['Raider [30] Q4+ Fast', 'Raider', saying('listed at 30 points')],
    ['Lord [1] Q4+ D4+ | 15pts |\nHand Weapon (A3)', 'Lord', saying('no Defence', '"Hand Weapon (A3)"')],
    ['Here is my hero!\n\nWarden 3+\nHe is fast and mean.', 'Warden', saying('Line 1', 'Line 4')],
    ['Name: Bob #2\nQuality: 3+', 'Bob #2', []],
    ['name: Aldith\nquality: 2\nrules: Fast, Fire, Deadly, Armored\nsaved: 0', 'Aldith', []],
  ])('%j is %s, with a warning only where there is doubt', (text, name, warnings) => {
    expect(readUnit(text)).toMatchObject({ value: { name }, warnings });
  });

  test('a wrong stated cost is a warning with both figures', () => {
    expect(readUnit('Raider [30pts] 4+ Hit & Run, Frenzy, Fast').warnings).toEqual([expect.stringMatching(/30.*35/)]);
  });

  test('comes back as it was written', () => {
    check(profiles(6), (unit) => expect(readUnit(writeUnit(unit)).value).toEqual(unit));
  });

  test('a saved hero keeps its points and what it bought', () => {
    const hero = { ...WARDEN, bought: [{ upgrade: 'Shooter (medium)', paid: 5, replaces: 'Shooter (short)' }] };
    expect(readHero(writeHero({ heroes: [hero], points: 12 })).value).toEqual({ heroes: [hero], points: 12 });
    expect(readHero(WARDEN_YAML).value).toEqual({ heroes: [WARDEN] });
  });

  test('a player’s several models go into one file, and come back whole', () => {
    const heroes = fc.array(profiles(3), { minLength: 1, maxLength: 10 });
    check(heroes, (force) => expect(readHero(writeHero({ heroes: force })).value).toEqual({ heroes: force }), 100);
    const squire = { name: 'Pip', quality: 5, rules: ['Fast'], bought: [{ upgrade: 'Fast', paid: 5 }] };
    const veterans = { heroes: [{ ...WARDEN, bought: [] }, squire], points: 7 };
    expect(readHero(writeHero(veterans))).toEqual({ value: veterans, warnings: [] });
  });

  test('a sidekick may be one line, and is named where it is left out or at fault', () => {
    const text = `${WARDEN_YAML}sidekicks:\n  - Pip 6+ Fast\n`;
    expect(readHero(text).value.heroes).toEqual([WARDEN, { name: 'Pip', quality: 6, rules: ['Fast'] }]);
    expect(readUnit(text)).toEqual({ value: WARDEN, warnings: [expect.stringMatching(/without the sidekicks/)] });
    expect(() => readHero(`${WARDEN_YAML}sidekicks: [{qality: 6}]`)).toThrow('line 7: a sidekick has no "qality"');
    expect(() => readHero(`${WARDEN_YAML}sidekicks: [${Array(10).fill('6+')}]`)).toThrow('at most 10 models');
  });
});

test.each([
  ['Sir Bob is a Quality 3+ knight with Armored and Fast.', ['"knight" is left out']],
  ['Sir Bob has a Quality of 3+ and the rules Armored and Fast', []],
  ['Last Stand unit card\nSir Bob\nQuality ..... 3+\nRules ....... Armored, ~~Slow~~, Fast\n// Tough', ['unit card']],
])('%j is a unit', (text, notes) => {
  const value = { name: 'Sir Bob', quality: 3, rules: ['Armored', 'Fast'] };
  expect(readUnit(text)).toEqual({ value, warnings: saying(...notes) });
});
