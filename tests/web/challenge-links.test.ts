import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readAdventure } from '../../src/games/final-stand/sheets/index.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { dealOfDay } from '../../src/web/challenge/deal.ts';
import { dealIn, pathIn, pathOf, readPath } from '../../src/web/challenge/links.ts';
import { newService } from '../table/service.ts';

const TODAY = '2027-01-31';
const SITE = 'https://example.org/#/';
const daily = dealOfDay('tournament', TODAY);
const own = {
  mode: 'tournament',
  seed: 'my own',
  input: finalStand.presets.tournament(new Random('my own'), finalStand.content()),
};
const wrapped = (link, lineEnd) => link.match(/.{1,17}/g).join(lineEnd);

const MANGLINGS = {
  'among other lines': (link) => `Standfast Tournament\r\n●●●×○○○○\r\n${link}\r\nSee you at 8 - bring dice`,
  'before a full stop': (link) => `Beat this: ${link}.`,
  'before a dash': (link) => `${link} - have a go`,
  'in brackets': (link) => `(${link}), <${link}>`,
  'in Markdown': (link) => `[beat me](${link.replace(/[-_]/g, '\\$&')})`,
  'in italics': (link) => `_${link}_`,
  'with a slash': (link) => `${link}/`,
  'with a tracker': (link) => `${link}?utm_source=chat`,
  'inside a redirect': (link) => `https://example.net/?url=${encodeURIComponent(link)}&data=05%7C`,
  'encoded twice': (link) => encodeURIComponent(encodeURIComponent(link)),
  wrapped: (link) => wrapped(link, '\r\n'),
  'wrapped and quoted': (link) => wrapped(link, '\n> > '),
  'with invisible breaks': (link) => wrapped(link, '\u200b'),
  'with typeset hyphens': (link) => link.replaceAll('-', '\u2011'),
};

describe.each([
  ['a day’s', daily, false],
  ['a packed', own, true],
])('%s link', async (_, deal, helped) => {
  const toBeat = { level: 1, score: 3, spare: 17, won: false, helped };
  const path = await pathOf(deal, toBeat);

  test.each(Object.entries(MANGLINGS))('is read when it is pasted %s', async (_, mangle) => {
    expect(await readPath(pathIn(mangle(SITE + path)), TODAY)).toEqual({ deal, toBeat });
  });

  test.each(['.', '),', '%22', '%E2%80%9D', '%20see%20you', '!%'])(
    'is read when it is opened with %s',
    async (tail) => {
      expect(await readPath(path + tail, TODAY)).toEqual({ deal, toBeat });
    },
  );

  test('that is cut short says so, unless what is left is a link to the same run', async () => {
    const sound = [];
    for (let length = 'challenge'.length; length < path.length; length++) {
      const read = await readPath(pathIn(`${SITE}${path.slice(0, length)}…`), TODAY).catch((error) => error);
      if (read instanceof Error) expect(read.message).toMatch(/cut short/);
      else {
        expect(read.deal).toEqual(deal);
        sound.push(path.slice(length));
      }
    }
    const result = path.split('/').at(-1);
    expect(sound).toEqual([`/${result}`, result, ...(helped ? ['-helped', 'helped'] : [])]);
  });
});

test('text with no challenge in it has no address', () => {
  expect(pathIn(`A challenge/dare: ${SITE}puzzles/1/seed`)).toBeUndefined();
});

test.each([
  ['computer', true],
  ['person', false],
])('the deal of an adventure under a %s holds it: %s', async (gm, held) => {
  const content = finalStand.content();
  const { value: adventure } = readAdventure(readFileSync('examples/short-measure.yaml', 'utf8'), content);
  const input = { ...finalStand.presets.story(new Random('deal'), content), gm, adventure };
  const { service } = newService({ loadBox });
  const ticket = await service.create({ game: 'final-stand', input, seed: 'deal' });
  await service.settled(ticket);
  const deal = await dealIn(await service.record(ticket), 'story');
  expect(deal.input.adventure).toEqual(held ? adventure : undefined);
});
