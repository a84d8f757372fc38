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
