import type { Billing } from '../model/events.ts';
import type { Backdrop } from '../model/fight.ts';
import type { Volume } from '../model/state.ts';
import { GM } from '../model/state.ts';
import { SCENERY } from './phrases.ts';

/** What a narrator remembers: who is who, where they are, and what it said last. */
export class Voice {
  volume: Volume = 'cranked';
  backdrop: Backdrop = 'street';
  /** Whether several pairs are fighting, so that a round's heading must say whose it is. */
  crowded = false;
  readonly #cast = new Map<string, Billing>();
  readonly #lastUsed = new Map<readonly string[], number>();
  #turn = 0;

  meet(fighters: readonly Billing[]): void {
    for (const fighter of fighters) {
      this.#cast.set(fighter.id, fighter);
      this.#turn += fighter.name.length + fighter.energy;
    }
  }

  name(id: string): string {
    return this.#cast.get(id)?.name ?? (id === GM ? 'The GM' : 'The computer');
  }

  /** How it feels to the players when this fighter does well, or badly. */
  tone(id: string, doesWell: boolean): 'good' | 'bad' {
    return (this.#cast.get(id)?.side === 'party') === doesWell ? 'good' : 'bad';
  }

  /** One of the lines, filled in. It is never the one that the list gave last. */
  say(lines: readonly string[], a = '', b = '', t = ''): string {
    const slots: Record<string, () => string> = {
      a: () => this.name(a),
      b: () => this.name(b),
      t: () => t,
      prop: () => this.#next(SCENERY[this.backdrop].props),
    };
    return this.#next(lines).replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot]?.() ?? '');
  }

  #next(lines: readonly string[]): string {
    this.#turn = (this.#turn * 31 + 7) % 1009;
    const last = this.#lastUsed.get(lines);
    const index =
      (last === undefined ? this.#turn : last + 1 + (this.#turn % Math.max(1, lines.length - 2))) % lines.length;
    this.#lastUsed.set(lines, index);
    return lines[index] ?? '';
  }
}
