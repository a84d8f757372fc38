export interface Place {
  line: number;
  column?: number;
}

/** Something that a person typed or sent cannot be read. The message names the cause and is fit to show. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(message: string, place?: Place) {
    super(place ? `line ${place.line}${place.column ? `, column ${place.column}` : ''}: ${message}` : message);
  }
}

/** A well-formed action that the rules do not allow now. The message says why and is fit to show. */
export class IllegalAction extends Error {
  override readonly name = 'IllegalAction';
}

export function refuse(why: string): never {
  throw new IllegalAction(why);
}

/** For a value that the code has already made sure of. Failing here is a bug, never bad input. */
export function must<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}.`);
  return value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
