import { describe, expect, test } from 'vitest';
import { afterEvent } from '../../src/games/last-stand/advice/index.ts';
import { framing, shows } from '../../src/web/last-stand/board/camera.ts';
import { duration, subjectOf } from '../../src/web/last-stand/play/playback.ts';
import { facesLeft, gestureOf, routeOf, wayOut } from '../../src/web/last-stand/play/staging.ts';
import { at, skirmish } from '../last-stand/skirmish.ts';

const duel = () => skirmish({ heroes: { ada: ['2+', 20, 20] }, horde: { orc: ['4+', 26, 20], rat: ['5+', 17, 20] } });
const blow = (result, kind = 'charge') => ({ type: 'attack', unit: 'ada', target: 'orc', kind, result });

describe('on the board', () => {
  test('a figure faces its nearest enemy, until it fights another or walks off', () => {
    const story = duel();
    const [ada, view] = [story.unit('ada'), story.state];
    const moved = (how) => ({ type: 'moved', unit: 'ada', how, from: at(19, 20), path: [ada.at] });
    expect(facesLeft(ada, view)).toBe(true);
    expect(facesLeft(ada, view, blow('miss'))).toBe(false);
    expect(facesLeft(ada, view, moved('advance'))).toBe(false);
    expect(facesLeft(ada, view, moved('push'))).toBe(true);
  });

  test('each side of a blow has its gesture, and a bystander none', () => {
    const story = duel();
    const gestures = (event) => ['ada', 'orc', 'rat'].map((id) => gestureOf(story.unit(id), event));
    expect(gestures(blow('wound'))).toEqual(['strike', 'reel', null]);
    expect(gestures(blow('armored'))).toEqual(['strike', 'brace', null]);
    expect(gestures(blow('miss', 'shot'))).toEqual(['recoil', 'dodge', null]);
    expect(gestures({ type: 'cleared', wave: 1 })).toEqual(['cheer', null, null]);
  });

  test('a figure crouches at the brink, and crosses the gap in the air', () => {
    const ada = duel().unit('ada');
    const onward = { type: 'moved', unit: 'ada', how: 'rush', from: at(17, 20), path: [ada.at] };
    const atBrink = gestureOf(ada, { type: 'leap', unit: 'ada', how: 'jump', length: 300, made: true });
    expect([atBrink, gestureOf(ada, onward, atBrink), gestureOf(ada, onward)]).toEqual(['crouch', 'leap', 'march']);
  });

  test('a lunge and a fall end where the rules leave the model', () => {
    const { state } = duel();
    const fall = { type: 'moved', unit: 'ada', how: 'fall', from: at(20, 20), path: [at(20, 22)] };
    for (const event of [blow('wound'), fall]) {
      const view = afterEvent(state, event);
      const ada = view.units.find(({ id }) => id === 'ada');
      expect(routeOf(ada, event, view).at(-1)).toEqual(ada.at);
    }
  });

  test('the ice on a Wizard lasts through its spell, and goes with its action', () => {
    const story = duel();
    story.unit('ada').frozen = true;
    const cast = afterEvent(story.state, { type: 'spell', unit: 'ada', target: 'orc', spell: 'fire', cast: false });
    const acted = afterEvent(cast, blow('miss', 'shot'));
    expect([cast, acted].map(({ units }) => units.find(({ id }) => id === 'ada').frozen)).toEqual([true, false]);
  });

  test('a figure whose head is out of the window is not shown, and framing it shows it anywhere', () => {
    const phone = { width: 360, height: 370 };
    const camera = { ...at(24, 24), scale: 0.2 };
    expect(shows(camera, phone, [at(24, 18)])).toBe(true);
    expect(shows(camera, phone, [at(24, 15.5)])).toBe(false);
    expect(shows(camera, phone, [at(31, 22)]), 'under the buttons').toBe(false);
    for (const pair of [
      [at(0.5, 0.5), at(2, 0.5)],
      [at(47.5, 47.5), at(30, 30)],
      [at(47.5, 24), at(44, 24)],
      [at(20, 8), at(24, 36)],
      [at(1, 0.5), at(47, 47.5)],
    ])
      expect(shows(framing(pair, phone), phone, pair), JSON.stringify(pair)).toBe(true);
  });

  test('the camera looks to the edge that reinforcements come by', () => {
    const view = duel().state;
    const event = { type: 'reinforcements', edge: 'right', size: 3, due: true };
    expect(subjectOf({ view, beat: { event, before: view }, pings: [] }, {}).points).toContainEqual(at(48, 24));
  });

  test('the routed run for the nearest edge', () => {
    expect([at(5, 20), at(40, 30), at(20, 3), at(30, 44)].map(wayOut)).toEqual([
      { x: -1, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: -1 },
      { x: 0, y: 1 },
    ]);
  });

  test('a boss’s death is a longer moment than another’s, and a closer one', () => {
    const story = duel();
    story.unit('orc').boss = 'rages';
    const before = story.state;
    const [boss, rat] = ['orc', 'rat'].map((unit) => ({ type: 'killed', unit }));
    const subject = (event) => subjectOf({ view: afterEvent(before, event), beat: { event, before }, pings: [] }, {});
    expect(duration(boss, before)).toBeGreaterThan(duration(rat, before));
    expect(subject(boss)).toMatchObject({ points: [at(26, 20)], setting: [] });
    expect(subject(rat).setting).toBeUndefined();
  });
});
