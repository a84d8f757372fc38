import type { Reward } from '../model/story.ts';

/** A sentence, then its figures in brackets. */
export function noted(text: string, ...notes: (string | false)[]): string {
  const kept = notes.filter(Boolean);
  return kept.length > 0 ? `${text} (${kept.join(', ')})` : text;
}

/** A line that `noted` made, taken apart again. */
export function unnoted(line: string): { text: string; notes: string } {
  const [, text = line, notes = ''] = /^(.*) \(([^()]*)\)$/s.exec(line) ?? [];
  return { text, notes };
}

/** The id of a term's entry in the rules reference. */
export function ruleId(term: string): string {
  return term.toLowerCase().replace(/[^a-z]+/g, '-');
}

/** "+2", "−5" or "0" */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount).replace('-', '−');
}

/** "a heavy kick", or a special by its name. */
export function techniqueInWords({ technique, special }: { technique: string; special: boolean }): string {
  return special ? technique : `${/^[aeiou]/i.test(technique) ? 'an' : 'a'} ${technique.toLowerCase()}`;
}

/** What the program does with a reward. Empty for one that the GM applies. */
export function rewardEffect({ kind, amount }: Reward): string {
  return {
    energy: `${signed(amount)} energy`,
    action: `${signed(amount)} action`,
    damage: `${signed(amount)} damage on one technique`,
    chi: `${signed(amount)} Chi`,
    special: 'one more special from any Way',
    cheaper: 'one technique a move cheaper',
    skill: 'one more skill',
    other: '',
  }[kind];
}

/** "Iron Shirt (+2 energy)" */
export function describeReward(reward: Reward): string {
  const effect = rewardEffect(reward);
  return reward.text && effect ? `${reward.text} (${effect})` : reward.text || effect;
}

/** Texts that open with the same sentences: that opening, and what each has left to say. */
export function sharedOpening(texts: readonly string[]): { opening: string; rests: string[] } {
  const told = texts.map((text) => text.split(/(?<=[.!?]”?\s)/));
  const [first = []] = told;
  const shared = first.findIndex((sentence, at) =>
    told.some((each) => each[at] !== sentence || each.length === at + 1),
  );
  const count = told.length > 1 ? shared : 0;
  return {
    opening: first.slice(0, count).join('').trim(),
    rests: told.map((sentences) => sentences.slice(count).join('')),
  };
}
