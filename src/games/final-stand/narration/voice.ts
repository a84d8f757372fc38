import { Random } from '../../../engine/random.ts';
import { listed } from '../../../engine/text/words.ts';
import type { Billing } from '../model/events.ts';
import type { Backdrop } from '../model/fight.ts';
import type { Temperament } from '../model/sheet.ts';
import { GM } from '../model/state.ts';
import type { Volume } from '../model/story.ts';
import { GANG_PHRASES } from './phrases.ts';
import { SCENERY } from './scenery.ts';
import { type Doing, TEMPERAMENT_PHRASES } from './temperaments.ts';

/** How often a fighter who has lines of their own is given one. */
const IN_CHARACTER = 0.4;

/** A fighter's id, or several. */
type Who = string | readonly string[];

/** What a narrator remembers: who is who, where they are, and what it has said. The same events get the same words. */
export class Voice {
  volume: Volume = 'cranked';
  backdrop: Backdrop = 'street';
  /** Whether several pairs are fighting, so that a round's heading must say whose it is. */
  crowded = false;
  /** What has been explained in this round, and need not be again. */
  readonly explained = new Set<string>();
  readonly #cast = new Map<string, Billing>();
  /** For each list, the lines that it has yet to give, and the last that it gave. */
  readonly #decks = new WeakMap<readonly string[], { unsaid: string[]; last: string }>();
  #random = new Random('');

  meet(fighters: readonly Billing[]): void {
    for (const fighter of fighters) this.#cast.set(fighter.id, fighter);
    this.stir(fighters.map(({ name, energy }) => name + energy).join());
  }

  /** Makes the choice of lines depend on this too, so that two games with the same heroes do not sound alike. */
  stir(text: string): void {
    this.#random = new Random(this.#random.seed() + text);
  }

  turn(id: string, temperament: Temperament): void {
    const fighter = this.#cast.get(id);
    if (fighter) this.#cast.set(id, { ...fighter, temperament });
  }

  cast(): Billing[] {
    return [...this.#cast.values()];
  }

  billing(id: string): Billing | undefined {
    return this.#cast.get(id);
  }

  name(id: string): string {
    return this.#cast.get(id)?.name ?? (id === GM ? 'The GM' : 'The computer');
  }

  /** The name as it stands inside a sentence: "the Folded Guard". */
  mention(id: string): string {
    return this.#cast.get(id)?.side === 'party' ? this.name(id) : this.name(id).replace(/^The /, 'the ');
  }

  /** How it feels to the players when this fighter does well, or badly. */
  tone(id: string, doesWell: boolean): 'good' | 'bad' {
    return (this.#cast.get(id)?.side === 'party') === doesWell ? 'good' : 'bad';
  }

  /** A gang's own lines for this, or now and then a temperament's, and otherwise the plain ones. */
  suited(id: string, doing: Doing, plain: readonly string[]): readonly string[] {
    const { rank, temperament } = this.#cast.get(id) ?? {};
    if (rank === 'gang') return GANG_PHRASES[doing] ?? plain;
    const own = temperament && TEMPERAMENT_PHRASES[temperament][doing];
    return own && this.inCharacter() ? own : plain;
  }

  /** Whether a temperament shows this time. */
  inCharacter(): boolean {
    return this.#random.fraction() < IN_CHARACTER;
  }

  /** One of the lines, filled in. A list gives all that it has before any comes again, and none twice running. */
  say(lines: readonly string[], a: Who = '', b: Who = '', t = ''): string {
    return this.fill(this.draw(lines), a, b, t);
  }

  fill(line: string, a: Who = '', b: Who = '', t = ''): string {
    return line.replace(/\{(\w+)\}/g, (_, slot: string, place: number) => {
      const opens = /(^|[.!?]”? )$/.test(line.slice(0, place));
      if (slot === 'prop') return this.draw(SCENERY[this.backdrop].props);
      if (slot === 't') return t;
      const ids = [slot === 'a' ? a : b].flat();
      return listed(ids.map((id, index) => (opens && index === 0 ? this.name(id) : this.mention(id))));
    });
  }

  draw(lines: readonly string[]): string {
    const deck = this.#decks.get(lines) ?? { unsaid: [], last: '' };
    this.#decks.set(lines, deck);
    if (deck.unsaid.length === 0) {
      deck.unsaid = this.#random.shuffled(lines);
      if (deck.unsaid.at(-1) === deck.last) deck.unsaid.reverse();
    }
    deck.last = deck.unsaid.pop() ?? '';
    return deck.last;
  }
}
