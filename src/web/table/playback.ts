import type { GameEvent, GameTypes } from '../../engine/game.ts';
import type { Narrator } from '../../engine/narration.ts';
import type { Entry } from '../../table/entry.ts';
import { tolerant } from '../../table/record/telling.ts';
import type { Screens } from '../games.ts';
import { type Cell, cell } from '../kit/cell.ts';
import { PACES, pace } from '../kit/preferences.ts';
import type { Beat } from '../screens.ts';
import { itemsOf, type LogItem, strikeFrom } from './log/journal.ts';

/** Some entries, and how the game stood after them. */
export interface Frame<Still extends { view: unknown }> {
  entries: Entry[];
  snapshot: Still;
}

export interface Stage<Still extends { view: unknown }> {
  /** The last frame that was played to its end. */
  shown: Still;
  view: unknown;
  beat: Beat<GameTypes> | null;
  items: readonly LogItem[];
  /** The frame being played, and those after it. */
  queue: readonly Frame<Still>[];
}

/** Someone who has missed more entries than this wants to catch up, not to watch. */
const TOO_FAR_BEHIND = 40;

/** The server never pauses for effect. This plays what it sends one event at a time, at the player's pace. */
export class Playback<Still extends { view: unknown }> {
  readonly stage: Cell<Stage<Still>>;
  readonly #screens: Screens;
  readonly #narrate: Narrator<GameEvent>;
  #skipping = false;
  #endBeat: (() => void) | undefined;

  /** The first frame is history, and is shown at once. */
  constructor(screens: Screens, first: Frame<Still>) {
    this.#screens = screens;
    this.#narrate = tolerant(screens.box.narrator());
    let items: LogItem[] = [];
    for (const entry of first.entries) {
      if (entry.kind === 'undo') items = strikeFrom(items, entry.to);
      items.push(...itemsOf(entry, this.#narrate));
    }
    this.stage = cell({
      shown: first.snapshot,
      view: first.snapshot.view,
      beat: null,
      items,
      queue: [],
    } as Stage<Still>);
  }

  enqueue(frame: Frame<Still>): void {
    const { queue } = this.stage.get();
    this.#show({ queue: [...queue, frame] });
    if (queue.length === 0) this.#play();
  }

  /** Jumps to the end of all that has arrived. */
  skip(): void {
    this.#skipping = this.stage.get().queue.length > 0;
    this.#endBeat?.();
  }

  async #play(): Promise<void> {
    for (let frame = this.stage.get().queue[0]; frame; frame = this.stage.get().queue[0]) {
      let { view } = this.stage.get();
      let items = [...this.stage.get().items];
      let animated = frame.entries.length <= TOO_FAR_BEHIND;
      for (const entry of frame.entries) {
        if (entry.kind === 'undo') [items, animated] = [strikeFrom(items, entry.to), false];
        for (const item of itemsOf(entry, this.#narrate)) {
          items.push(item);
          if (item.type !== 'event' || !animated || this.#hurried()) continue;
          const before = view;
          view = this.#screens.advance(before, item.event);
          const ms = this.#screens.duration(item.event, before) * PACES[pace.get()];
          if (ms === 0) continue;
          this.#show({ view, items: [...items], beat: { ...item, ms, before } });
          await this.#wait(ms);
        }
      }
      const { snapshot } = frame;
      this.#show({ shown: snapshot, view: snapshot.view, beat: null, items, queue: this.stage.get().queue.slice(1) });
    }
    this.#skipping = false;
  }

  #hurried(): boolean {
    return this.#skipping || document.hidden || pace.get() === 'instant';
  }

  #wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#endBeat = resolve;
      setTimeout(resolve, ms);
    });
  }

  #show(changes: Partial<Stage<Still>>): void {
    this.stage.set({ ...this.stage.get(), ...changes });
  }
}
