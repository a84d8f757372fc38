import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { copy } from '../../src/engine/json.ts';
import { generateTerrain } from '../../src/games/last-stand/bots/terrain.ts';
import { drawWave } from '../../src/games/last-stand/bots/waves.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { rosterSchema } from '../../src/games/last-stand/model/army.ts';
import { LOOK_NAMES, TERRAIN_KINDS, THEMES, terrainSchema } from '../../src/games/last-stand/model/terrain.ts';
import { profileSchema } from '../../src/games/last-stand/model/unit.ts';
import { waveLimits } from '../../src/games/last-stand/rules/generate-wave.ts';
import { costOf } from '../../src/games/last-stand/rules/units.ts';
import { readPack } from '../../src/games/last-stand/sheets/pack.ts';
import { readRoster } from '../../src/games/last-stand/sheets/roster.ts';
import { readTerrain, writeTerrain } from '../../src/games/last-stand/sheets/terrain.ts';
import { readHero, readUnit, writeHero } from '../../src/games/last-stand/sheets/unit.ts';
import { brought, check, names, PACK, ROSTER, ROSTER_CSV, saying, WARDEN, WARDEN_YAML } from './sheets.ts';
import { at, piece, table } from './skirmish.ts';

describe('a table', () => {
  test('is written in inches, and a piece needs only its look or its kinds', () => {
    const text =
      'pieces:\n  - {look: Woods, corners: [[1, 1], [5.5, 1], [1, 4]]}\n  - {kinds: solid, corners: [[9, 9], [12, 9], [9, 12]]}';
    expect(readTerrain(text).value.pieces).toMatchObject([
      { kinds: ['cover', 'difficult'], corners: [at(1, 1), at(5.5, 1), at(1, 4)] },
      { look: 'wall' },
    ]);
    expect(() => readTerrain(text.replace('12]]', '50]]'))).toThrow(/line 3, column \d+.*48 inches/);
  });

  test('is not a battle map, which is named', () => {
    expect(() => readTerrain(brought('map.dd2vtt'))).toThrow(/Universal VTT.*terrain editor/);
  });

  test('that traps a unit is read with a warning', () => {
    expect(readTerrain(writeTerrain(table(piece('wall', 0, 10, 48, 11)))).warnings).toEqual([
      expect.stringMatching(/cannot be played/),
    ]);
  });

  test('comes back as it was written', () => {
    const corners = fc.array(fc.record({ x: fc.nat(4800), y: fc.nat(4800) }), { minLength: 3, maxLength: 6 });
    const pieces = fc.array(
      fc
        .record({
          look: fc.constantFrom(...LOOK_NAMES),
          kinds: fc.subarray([...TERRAIN_KINDS], { minLength: 1 }),
          corners,
        })
        .map((piece) =>
          piece.kinds.includes('deck') ? { ...piece, height: 3, ways: [{ look: 'ramp', side: 1 }] } : piece,
        ),
      { maxLength: 4 },
    );
    const tables = fc.record({ name: names, theme: fc.constantFrom(...THEMES), pieces }).map(copy);
    check(tables, (terrain) => expect(readTerrain(writeTerrain(terrain)).value).toEqual(terrain), 100);
  });
});

describe('a pack', () => {
  test('may give a type on one line', () => {
    const pack = (...types) =>
      `last-stand:\n  bestiaries:\n  - name: Rats\n    types:\n    - ${types.join('\n    - ')}`;
    expect(
      readPack(pack('Rat Q6+ Fast', 'Rat Ogre: Q3+, Tough', '{Name: Pup, Quality: 6}')).value.bestiaries.at(-1).types,
    ).toEqual([
      { name: 'Rat', quality: 6, rules: ['Fast'] },
      { name: 'Rat Ogre', quality: 3, rules: ['Tough'] },
      { name: 'Pup', quality: 6, rules: [] },
    ]);
    expect(() => readPack(pack('Rat Q6+', 'Rat Ogre'))).toThrow(/line 6.*give a Quality/);
    expect(() => readPack(pack('Rat Q6+ Bat Q5+'))).toThrow(/line 5.*two Qualities/);
  });

  test('changes prices and adds a bestiary, which can be played', () => {
    const content = lastStand.content(PACK);
    expect([
      costOf({ quality: 2, rules: ['Armored'] }, content.prices),
      costOf({ quality: 2, rules: ['Armored'] }, lastStand.content().prices),
    ]).toEqual([35, 40]);
    expect(drawWave(waveLimits(6, 1), { seed: 'a', bestiary: 'the scarecrows' }, content).troops.at(-1).name).toMatch(
      /Straw Man/,
    );

    const only = lastStand.content(`${PACK}  only: true`);
    const armies = [1, 4, 7, 10].map((wave) => drawWave(waveLimits(wave, 1), { seed: 'pack' }, only).name);
    expect(new Set(armies)).toEqual(new Set(['The Scarecrows']));
  });

  test.each([
    brought('pack-fenced.yaml'),
    brought('pack-quoted.yaml'),
    'author: Dave\nversion: 1.2\ndescription: ours\nlast-stand: {prices: {rules: {Tough: 35}}}',
    'last-stand:\n  prices:\n    rules:\n      - Fast: 5\n      - Tough: 35',
    'Try this:\r\n[code]Name: Ours\r\nLast Stand:\r\n\tPrices:\r\n\t\tRules:\r\n\t\t\tTough: 35 pts[/code]\r\nEnjoy!',
    '> last-stand:\n> \u00a0\u00a0prices: {rules: {Tough: “35”}}\n>   only: no\n>   bestiaries:',
    '{“last-stand”: {“prices”: {“rules”: {“Tough”: 35}}}}',
  ])('is read from %j', (text) => {
    expect(lastStand.content(text).prices.rules.Tough).toBe(35);
  });

  test('may have a monster with four rules, with a warning', () => {
    const { value, warnings } = readPack(PACK.replace('[Tough, Fire]', '[Tough, Fire, Large, Frenzy]'));
    expect([value.bestiaries.at(-1).types[1].rules.length, warnings]).toEqual([4, saying('Turnip King has 4')]);
  });

  test.each([
    ['    rules: {armoured: 5}', '    Rules: {armord: 5}', 'line 6, column 21: no special rule'],
    ['armoured: 5', 'armord: 5', 'line 6, column 21: no special rule "armord"; did you mean Armored?'],
    ['armoured: 5', 'armoured: cheap', 'line 6, column 23'],
    ['[Tough, Fire]', '[Fast, Slow]', 'line 11, column 50: Fast and Slow exclude'],
    ['quality: 5+', 'quality: 8+', 'line 10, column 38: Quality runs'],
    ['bestiaries', 'bestiarys', 'bestiarys'],
    ['2+: 30', '2+: 10', 'line 5, column 14: a better Quality'],
    ['2+: 30', '6+: 15, 5+: 15', 'no unit of 10 points or less'],
  ])('with %s as %s is refused', (good, bad, why) => {
    expect(() => lastStand.content(PACK.replace(good, bad))).toThrow(why);
  });
});

describe('mangled text is read as something valid, or refused in words', () => {
  const scraps = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('\n', ': ', '"', '[', '{', '- ', ',', '&a ', '*a', '9+', '\t', '__proto__', '~', '1e999'),
    fc.constantFrom('|', ' x8', '[3]', '```', '[tr][td]', '[/td]', '  ', 'Name', '(15pts)', '#', 'constructor'),
  );
  const mangled = (text) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(6), scraps), { minLength: 1, maxLength: 4 })
      .map((edits) =>
        edits.reduce((done, [from, cut, scrap]) => done.slice(0, from) + scrap + done.slice(from + cut), text),
      );

  test.each([
    ['unit', WARDEN_YAML, (text) => profileSchema.parse(readUnit(text).value)],
    [
      'line',
      'Raider [35pts] - Quality 4+ - Hit and Run, Shooter (9")',
      (text) => profileSchema.parse(readUnit(text).value),
    ],
    [
      'hero',
      writeHero({ heroes: [{ ...WARDEN, bought: [{ upgrade: 'Armored', paid: 15 }] }, WARDEN], points: 3 }),
      readHero,
    ],
    [
      'post',
      'Warden [35pts]\nQuality: 3+ (20)\nRules:\n- Armored: 15\n\nEnjoy!',
      (text) => profileSchema.parse(readUnit(text).value),
    ],
    ...[
      ROSTER_CSV,
      JSON.stringify(ROSTER),
      ...['markdown.txt', 'builder-list.txt', 'row-numbers.csv'].map(brought),
    ].map((roster) => ['roster', roster, (text) => rosterSchema.parse(readRoster(text).value)]),
    [
      'table',
      writeTerrain({ ...generateTerrain('fuzz'), pieces: [piece('wall', 1, 1, 5, 5)] }),
      (text) => terrainSchema.parse(readTerrain(text).value),
    ],
    ['pack', PACK, lastStand.content],
  ])('%s', (_, text, read) => {
    check(
      mangled(text),
      (input) => {
        try {
          read(input);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message.length).toBeLessThan(400);
        }
      },
      300,
    );
  });
});
