import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileText } from '../../src/engine/text/file.ts';
import { mostOf } from '../../src/games/last-stand/advice/building.ts';
import { PRICES } from '../../src/games/last-stand/content/special-rules.ts';
import { errata } from '../../src/games/last-stand/rules/errata.ts';
import { checkArmy, waveLimits } from '../../src/games/last-stand/rules/generate-wave.ts';
import { readRoster, surveyRoster, writeRoster } from '../../src/games/last-stand/sheets/roster.ts';
import { rosterGrid } from '../../src/games/last-stand/sheets/roster-grid.ts';
import { brought, check, inBrief, PACK, profiles, ROSTER, ROSTER_CSV, saying } from './sheets.ts';

describe('a roster', () => {
  test.each([
    ROSTER_CSV,
    '\ufeffMy "best, painted" minis\r\n\r\nCOUNT;Name;Special Rules;Q\r\n12;Bog Rat;none;6\r\n;;;\r\n4;Fen Hound;fast, frenzy;4\r\n',
    'Name\tQuality\tRules\tQty\t\nBog Rat\t6+\t-\tx12\t\nFen Hound\t4+\tFast Frenzy\t4\t',
    'name, quality, rules, count\nBog Rat, 6+, , 12\nFen Hound, 4+, "Fast, Frenzy", 4',
    'name,quality,rules,count\nBog Rat,6+,,12\nFen Hound,4+,“Fast, Frenzy”,4',
    'name,quality,rules,count\nBog Rat,6+,,12\nFen Hound,4+,Fast,Frenzy,4',
    'sep=;\nUnit;Quality;Rule 1;Rule 2;Number of models;Cost (pts)\nBog Rat;6+;;;12;60\nFen Hound;4+;Fast;Frenzy;4;25',
    'Name,Q,Fast,Frenzy,Tough,Shooter,Qty\nBog Rat,6,,FALSE,-,,12\nFen Hound,4,x,TRUE,no,,4\nTotal,,,,,,16',
    'Name | Quality | Rules | Count\n:--|:-:|--|--:\n**Bog Rat** | 6+ | | 12\nFen Hound | 4+ | Fast<br>Frenzy | 4',
    '[table]\n[tr][th]Name[/th][th]Q[/th][th]Rules[/th][th]Qty[/th][/tr]\n[tr][td][b]Bog Rat[/b][/td][td]6+[/td][td][/td][td]12[/td][/tr]\n[tr]\n[td]Fen Hound[/td]\n[td]4+[/td]\n[td]Fast, Frenzy[/td]\n[td]4[/td]\n[/tr]\n[/table]',
    'Name       Quality  Rules         Count\nBog Rat    6+                     12\nFen Hound  4+       Fast, Frenzy  4',
    'Name,Quality,Count\nBog Rat,6+,12\n\nUnit,Qty,Q,Rules\nFen Hound,4,4+,"Fast, Frenzy"',
    'Name,Quality,Rules\nBog Rat x12,6+,\n4x Fen Hound,4+,Fast / Frenzy',
    '12 x Bog Rat, 6+, 5pts each\n4 × Fen Hound, 4+, Fast, Frenzy',
    '- 12 Bog Rat (6+)\n- Fen Hound x4, 4+, Fast, Frenzy\nTotal: 16 models',
    'Bog Rat [12] Q6+ | 60pts |\n\n2x Fen Hound [2] Q4+ | 100pts | Fast, Frenzy',
    '**Bog Rat** [5pts]\nQuality 6+\nCount: 12\n\n**Fen Hound** [25pts]\nQuality: 4+\nFast, Frenzy\nCount: 4',
    JSON.stringify(ROSTER),
    'Rules|Name|Q|Count\n|Bog Rat|6|12\nFast, Frenzy|Fen Hound|4|4',
  ])('is read from %j', (text) => {
    expect(readRoster(text)).toEqual({ value: ROSTER, warnings: [] });
  });

  test('an inch mark is no quotation mark', () => {
    expect(readRoster('name,quality,rules,count\nSlinger,5+,Shooter 9",6').value[0].rules).toEqual(['Shooter (short)']);
  });

  const GOBLINS = '8 Ditch Goblin 5+';
  const TROLL = '1 Bog Troll 3+ Intimidating Tough';

  test.each([
    ['typed-list.txt', `${GOBLINS}; 3 Slinger 5+ Shooter (short); ${TROLL}`, []],
    ['builder-list.txt', `1 Chief 3+ Armored; ${GOBLINS}`, ['Ditch Raiders']],
    ['four-rules.csv', `${GOBLINS}; 1 Cloud Titan 2+ Frenzy Intimidating Large Tough`, ['4 special rules']],
    ['headings.csv', `${GOBLINS}; 6 Rattler 5+ Undead`, ['"GREENSKINS" and "UNDEAD"']],
    [
      'row-numbers.csv',
      '1 Ditch Goblin 5+; 1 Rattler 5+ Undead; 1 Cave Wyrm 2+ Tough',
      ['numbers the rows', 'one miniature'],
    ],
    ['markdown.txt', `${GOBLINS}; ${TROLL}`, []],
    ['same-name.csv', GOBLINS, []],
    ['money.csv', GOBLINS, ['"Game" is not used', 'money, not points']],
    ['roster.xlsx', `${GOBLINS}; ${TROLL}`, []],
  ])('%s is %s', async (name, roster, notes) => {
    const { value, warnings } = readRoster(await fileText(readFileSync(`tests/fixtures/samples/brought/${name}`)));
    expect([inBrief(value), warnings]).toEqual([roster, saying(...notes)]);
  });

  const saved = (name) => fileText(readFileSync(`tests/fixtures/samples/workbooks/${name}.xlsx`));

  test.each([
    ['merged-rules', '8 Goblin spear 5+ Fast; 4 Goblin sword 5+ Fast', []],
    ['merged-quality', '8 Goblin spear 5+ Fast; 4 Goblin sword 5+ Fast; 1 Troll 3+ Tough', []],
    ['painted-and-owned', '8 Goblin 5+ Fast; 2 Troll 3+ Tough', ['"Painted" is not used']],
    ['ticks-under-a-heading', '8 Goblin 5+ Fast; 2 Troll 3+ Tough Slow', []],
    ['wishlist', '13 Goblin 5+; 1 Dragon 2+', ['"Owned", "Wishlist" and "Friday list" are added together']],
    [
      'several-sheets',
      '8 Goblin 5+; 1 Troll 3+ Tough Slow; 10 Skeleton 5+ Undead; 2 Wraith 3+ Fast',
      ['"Orcs" and "Undead"', 'Faction', 'Boxes', 'Brand', 'Greenskins', 'Row 2 of "Paints"'],
    ],
  ])('the workbook %s is %s', async (name, roster, notes) => {
    const { value, warnings } = readRoster(await saved(name));
    expect([inBrief(value), warnings]).toEqual([roster, saying(...notes)]);
  });

  test('a person can leave out whole sheets', async () => {
    const { sheets, roster } = surveyRoster(rosterGrid(await saved('wishlist')), {
      omittedSheets: ['Wishlist', 'Friday list'],
    });
    expect([sheets, inBrief(roster)]).toEqual([['Owned', 'Wishlist', 'Friday list'], '8 Goblin 5+']);
  });

  test('of two columns that are said to be the count, the later choice holds and the other is shown as unused', () => {
    const grid = rosterGrid('Name,Q,Qty,Built\nRat,6+,8,3');
    const read = (choices) => {
      const { columns, roster } = surveyRoster(grid, choices);
      return [columns[2].meaning, columns[3].meaning, roster[0].count];
    };
    expect(read({ meanings: { 3: 'count' }, chosen: [3] })).toEqual(['unused', 'count', 3]);
    expect(read({ meanings: { 2: 'count', 3: 'count' }, chosen: [3, 2] })).toEqual(['count', 'unused', 8]);
  });

  test.each([
    [
      'Two trolls Q3+\nA dozen rats, Q6+\nPair of wolves Q4+',
      '2 trolls 3+; 12 rats 6+; 2 wolves 4+',
      ['"Two"', '"A dozen"', '"Pair of"'],
    ],
    ['Half a dozen bats Q6+\nTwenty-four orcs Q4+', '6 bats 6+; 24 orcs 4+', ['count of 6', 'count of 24']],
    ['Goblins, 8 of them, Q5+\nTrolls: two, Quality 3+\nOgre Q3+', '8 Goblins 5+; 2 Trolls 3+; 1 Ogre 3+', ['"two"']],
    ['Rat, eight, Q6+\nBat, 2 of them, Q6+', '8 Rat 6+; 2 Bat 6+', ['read as the count']],
    ['Name,Q\nTen rats,6+\n3x Wolf,4+', '10 rats 6+; 3 Wolf 4+', ['"Ten"']],
    [
      '1x One Eye Q4+\nTwo-Headed Ogre Q3+\nSeven Sisters Q4+ x2',
      '1 One Eye 4+; 1 Two-Headed Ogre 3+; 2 Seven Sisters 4+',
      [],
    ],
    ['8x Rat Q6+\nSome bats Q6+', '8 Rat 6+; 1 Some bats 6+', ['the name of one miniature']],
    [
      'Rat Q6+ x8\n~~Troll Q3+~~ (sold)\n# Wolf Q4+\n// Bat Q6+\n[s]Imp Q5+[/s]',
      '8 Rat 6+',
      ['"~~Troll Q3+~~ (sold)", "# Wolf Q4+", "// Bat Q6+" and'],
    ],
    ['Name,Q,Qty\nRat,6+,8\n#Wolf,4+,2', '8 Rat 6+', ['"#Wolf"']],
    ['# 8x Rat Q6+\n# 2x Wolf Q4+ ~~Slow~~ Fast', '8 Rat 6+; 2 Wolf 4+ Fast', []],
    [
      'Rat: Q5+ (10)\nImp: Q5+ (10)\nElf: Q5+ (10)\nWraith: Q3+, Fast (2)\nZombie: Q5+, Slow (10)',
      '10 Rat 5+; 10 Imp 5+; 10 Elf 5+; 2 Wraith 3+ Fast; 10 Zombie 5+ Slow',
      ['read as the count'],
    ],
    [',Goblin,Troll\nQuality,5+,3+\nCount,8,1\nRules,,Tough', '8 Goblin 5+; 1 Troll 3+ Tough', []],
    ['Name\tGoblin\tTroll\nQuality\t5\t9\nCount\t8\t1', '8 Goblin 5+', ['Column 3, "Troll", is left out']],
    [
      '8 goblins (5+), 2 trolls (3+, Tough) and 3 wolves (4+)',
      '8 goblins 5+; 2 trolls 3+ Tough; 3 wolves 4+',
      ['3 units'],
    ],
    ['Name,Painted,Total,Q\nGhoul,8,12,5+', '12 Ghoul 5+', ['"Painted"', '"Total" is read as the count']],
    ['Name,Q,Total\nGhoul,5+,120', '1 Ghoul 5+', ['"Total" is not used', 'one miniature']],
    ['Name,Q,Models,\n,,Painted,Owned\nRat,6+,3,8', '8 Rat 6+', ['"Painted"']],
    [
      'Name\tQ\tQty\nBow\t5+\t8\nSpear\t5+\t8 〃\nOgre\t3+\t0',
      '8 Bow 5+; 8 Spear 5+',
      ['shares a merged count', 'Ogre has a count of 0'],
    ],
    [
      'Rat\t6+\t\t5\t12\nHound\t4+\tFast\t20\t4',
      '12 Rat 6+; 4 Hound 4+ Fast',
      ['read as the cost', 'read as the count'],
    ],
    ['Rat [5] Q6+\nHound [20] Q4+ Fast', '1 Rat 6+; 1 Hound 4+ Fast', ['read as the cost', 'one miniature']],
    ['No.,Name,Quality\n8,Rat,6+\n2,Hound,4+', '8 Rat 6+; 2 Hound 4+', ['how many there are']],
    ['#,Name,Quality,Owned\n3,Ant,6+,2\n1,Bee,6+,5\n2,Cow,5+,1', '2 Ant 6+; 5 Bee 6+; 1 Cow 5+', ['numbers the rows']],
    ['Faction,Model,Type,Q,Qty\nUndead,Ghoul,Foot,4+,2', '2 Ghoul 4+', ['"Faction"', 'the name is in "Model"']],
    ['Name,Quality,Armor,Count\nOgre,3+,5,2', '2 Ogre 3+', ['"Armor" is not used']],
    ['Name,Q,Qty\nTotal Carnage,4,2\nTotal,,2', '2 Total Carnage 4+', []],
    ['Name,Q,Fast,Qty\nA,4,x,1\nB,4,maybe,1', '1 A 4+ Fast', ['"maybe" under Fast']],
    [',Name,Q\n0,Ant,6\n1,Bee,6', '1 Ant 6+; 1 Bee 6+', ['is not used', 'one miniature']],
    ['Name,Q,Qty,Price\nAnt,6,2,12\nBee,6,1,18', '2 Ant 6+; 1 Bee 6+', ['money, not points']],
    ['name,quality,rulez,count\nA,4+,Fast,1', '1 A 4+ Fast', ['"rulez" is read as the rules']],
    ['Name,Quality,Shooter,Count\nBow,4+,long,3', '3 Bow 4+ Shooter (long)', []],
    ['2x Wizard 4+ Healer\nUNDEAD\nGhoul 4+', '2 Wizard 4+ Healer; 1 Ghoul 4+', ['"UNDEAD"', 'part of the name']],
  ])('%j is %s, and each guess is told', (text, roster, notes) => {
    const { value, warnings } = readRoster(text);
    expect([inBrief(value), warnings]).toEqual([roster, saying(...notes)]);
  });

  test.each([
    ['A,4+,Fast,2,4', 'this row has more cells'],
    ['A,4+,Fast,lots', 'the count should be a whole number'],
    ['A,4+,Fast,-1', 'the count'],
    ['A,4+,Fast,"1,000"', 'the count'],
    ['A,9+,,1', 'Quality runs'],
    ['A,,Fast,1', 'it has no Quality'],
    ['A,4+,Fsat,1', 'no special rule "Fsat"'],
    ['A,4+,"Fast,1', 'a quotation mark'],
  ])('the row %s costs only itself', (row, why) => {
    const text = ROSTER_CSV.replace('Fen', `${row}\nFen`);
    expect(readRoster(text)).toEqual({ value: ROSTER, warnings: saying(`Line 3, "A", is left out: ${why}`) });
  });

  test.each([
    [brought('inventory.csv'), 'add a column headed "quality"'],
    ['8x Goblin\n2x Troll', 'add a column headed "quality"'],
    ['name,quality,rules,count', 'no miniatures'],
    ['Rat Q6+ Bat Q5+', 'two Qualities'],
    ['Archer: Q4+, Shooter 24"', 'no Shooter has a range of 24"; choose short (9")'],
    ['Title\nname,quality\nA,9+', 'line 3: Quality runs'],
    [PACK, 'not a list of miniatures'],
    [Array.from({ length: 201 }, (_, type) => `Rat ${type}: 6+`).join('\n'), 'the limit is 200'],
    ['Rat 6+\n'.repeat(5001), 'the limit is 5000 rows'],
    ['x'.repeat(300_000), 'too large'],
  ])('is refused (%#)', (text, why) => {
    expect(() => readRoster(text)).toThrow(why);
  });

  test('a person can say what a column means, fill in what is missing, and leave a row out', () => {
    const grid = rosterGrid(`${brought('inventory.csv')}Ghoul,Undead,3,no,\nOgre,,,,\nCart,,1,,`);
    const rows = { 1: { quality: '3+' }, 3: { count: '2' }, 4: { omitted: true } };
    expect(inBrief(surveyRoster(grid, { quality: 5, rows }).roster)).toBe(
      `${GOBLINS}; 1 Bog Troll 3+; 3 Ghoul 5+; 2 Ogre 5+`,
    );
    expect(inBrief(surveyRoster(grid, { quality: 5, meanings: { 1: 'rules' } }).roster)).toBe(
      '3 Ghoul 5+ Undead; 1 Cart 5+',
    );
  });

  test('a type that a saved roster lists twice is owned as both rows together', () => {
    const [rat] = ROSTER;
    expect(mostOf(rat, { roster: [{ ...rat, quality: 2 }, { ...rat, count: 1 }, rat] })).toBe(13);
  });

  test('a monster with four rules can be fielded, though it could not under the first rules', () => {
    const troops = readRoster(brought('four-rules.csv')).value.slice(1);
    const objections = () => checkArmy({ troops }, waveLimits(10, 1), PRICES).objections;
    expect([objections(), errata.under(1, objections)]).toEqual([[], saying('at most 3 special rules')]);
  });

  test('comes back as it was written, and carries no formula', () => {
    const troops = fc
      .tuple(profiles(3), fc.integer({ min: 1, max: 9999 }))
      .map(([unit, count]) => ({ ...unit, count }));
    check(fc.uniqueArray(troops, { minLength: 1, maxLength: 5, selector: ({ name }) => name }), (roster) => {
      expect(readRoster(writeRoster(roster)).value).toEqual(roster);
      expect(writeRoster(roster)).not.toMatch(/^"?[=+\-@\t]|,-1$/m);
    });
  });
});

test('a roster may come inside a code fence, and end with a row of totals', () => {
  const { value } = readRoster('```csv\nname,quality,rules,count\nBog Rat,6+,,12\nTotal,,,12\n```\n');
  expect(value).toEqual([{ name: 'Bog Rat', quality: 6, rules: [], count: 12 }]);
});
