/** Plays Final Stand in the page, as a person would. */
import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/index.ts';
import { hero, thug } from '../final-stand/stage.ts';
import type { Served } from '../support/serve.ts';
import { button, createGame, expect, expectAccessible, settled } from './fixtures.ts';

const MOST_DECISIONS = 600;
export const QUICK = { game: 'final-stand', preset: 'quick' };

export const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true });

/** The kind of decision on show, or "end", once the page has settled. */
export async function question(page: Page): Promise<string> {
  const kind = await page.waitForFunction(() => {
    if (document.querySelector('.table-main')?.ariaBusy !== 'false') return null;
    const shown = [...document.querySelectorAll('[data-decision], .fs-ending')].find((each) => each.checkVisibility());
    return shown && (shown.getAttribute('data-decision') ?? 'end');
  });
  return kind.jsonValue();
}

/** The last card that can be played, or else the first answer on offer. */
export function usualAnswer(page: Page, kind: string) {
  const choices = page.locator('.fs-choice:not([aria-disabled])');
  if (kind !== 'attack') return choices.or(page.locator('.fs-deck .primary:not([aria-disabled])')).first();
  const pass = page.locator('.fs-deck:not(:has(.fs-choice:not([aria-disabled]))) button', { hasText: /^Pass/ });
  return choices.last().or(pass);
}

const click = (page: Page, kind: string) => usualAnswer(page, kind).click();

/** Answers until one of the wanted kinds comes up, and returns every kind met on the way. */
export async function playUntil(page: Page, wanted: string[], { answer = click, audited = [] as string[] } = {}) {
  const met = new Set<string>();
  for (let decisions = 0; decisions < MOST_DECISIONS; decisions++) {
    const kind = await question(page);
    if (!met.has(kind) && audited.includes(kind)) await expectAccessible(page);
    met.add(kind);
    if (wanted.includes(kind)) return [...met];
    await answer(page, kind);
  }
  throw new Error(`Never came to ${wanted}.`);
}

export async function newGame(page: Page, mode: RegExp) {
  await page.goto('/#/new/final-stand');
  await radio(page, mode).check();
}

export async function overrule(page: Page, whose: number, what: string, value: number) {
  await button(page, /^(Overrule|GM’s screen)$/).click();
  const desk = page.getByRole('dialog');
  await desk.getByLabel('Whose').selectOption({ index: whose });
  await desk.getByLabel('Number').selectOption(what);
  if ((await desk.getByLabel('Set to').inputValue()) !== String(value)) {
    await desk.getByLabel('Set to').fill(String(value));
    await desk.getByRole('button', { name: 'Overrule' }).click();
  }
  await settled(page);
  await page.keyboard.press('Escape');
}

const person = (sheet: object) => ({ sheet, computer: false });

/** A normal fight against a thug each, with people on both sides. */
export function fightOf(party: object[], more: object = {}) {
  const opponents = party.map((_, place) => thug({ name: `Thug ${place + 1}` }));
  const fight = { mode: 'fight', kind: 'normal', backdrop: 'street', gm: 'person', settings: DEFAULT_SETTINGS };
  return { game: 'final-stand', input: { ...fight, party: party.map(person), opponents, ...more } };
}

/** A story of one level, with a person for GM. */
export function storyOf(party: object[]) {
  const story = { mode: 'story', seed: 'tea', length: 1, gm: 'person', settings: DEFAULT_SETTINGS };
  return { game: 'final-stand', input: { ...story, party: party.map(person) } };
}

export async function openAs(page: Page, { ticket }: { ticket: { id: string; token: string } }) {
  await page.goto(`/#/game/${ticket.id}/${ticket.token}`);
  await settled(page);
}

/** The host wins every bout that is left of a Tournament, from outside the page. */
export async function winByDecree(game) {
  for (let now = (await game.get()).body; !now.over; now = (await game.get()).body) {
    const move =
      now.decision?.type === 'climb'
        ? { seat: 'p1', action: { type: 'climb', place: now.decision.places[0] } }
        : { seat: 'host', action: { type: 'end-fight', winner: 'party', how: 'surrender' } };
    expect((await game.post('/actions', { seq: now.seq, ...move })).status).toBe(200);
  }
}

export async function auditDialogs(page: Page, openers: string[]) {
  for (const opener of openers) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
}

/** A story for two and a GM, all in the host's hands, with ways to move in it from outside the page. */
export async function scriptedStory(server: Served) {
  const party = [hero('Quiet Mystic', { name: 'Lotus Wai' }), hero('Old Master', { name: 'Mei Sung' })];
  const game = await createGame(server, storyOf(party));
  const now = async () => (await game.get()).body;
  async function act(seat: string, action: object) {
    const { status, body } = await game.post('/actions', { seq: (await now()).seq, seat, action });
    expect(status, JSON.stringify(body)).toBe(200);
  }
  /** Follows the hints, and ends each fight at once for the party, until this kind of decision is asked. */
  async function skipTo(kind: string, phase?: string) {
    for (let moves = 0; moves < MOST_DECISIONS; moves++) {
      const { view, turns } = await now();
      const asked = turns.find(({ decision }) => decision?.type === kind);
      if (asked && view.story.phase === (phase ?? view.story.phase)) return asked.seat;
      if (view.fight && !view.fight.winner) await act('gm', { type: 'end-fight', winner: 'party', how: 'surrender' });
      else await game.follow(1);
    }
    throw new Error(`Never came to ${kind}.`);
  }
  return { ...game, now, act, skipTo };
}
