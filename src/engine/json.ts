import type { ZodSafeParseResult, ZodType } from 'zod';
import { InputError } from './errors.ts';

export const MAX_NESTING = 20;

/** Several times what the largest state or action holds. */
const MAX_VALUES = 100_000;

/** A deep copy that holds what a saved game would: no shared parts, and no keys that are undefined. */
export function copy<T>(value: T): T {
  return copyExcept(value, undefined);
}

/** A deep copy, but for whatever lies under one of these keys, which it shares. */
export function copyExcept<T>(value: T, shared: ReadonlySet<string> | undefined): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map((item) => copyExcept(item, shared)) as T;
  const parts: Record<string, unknown> = {};
  for (const key in value) {
    const part = value[key];
    if (part !== undefined) parts[key] = isObject(part) && !shared?.has(key) ? copyExcept(part, shared) : part;
  }
  return parts as T;
}

/** Equality of JSON values, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  return (
    Object.keys(a).every((key) => same(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  );
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  return isObject(value) && (levels === 0 || Object.values(value).some((part) => nestsDeeperThan(part, levels - 1)));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Returns the value in the schema's shape, or throws an `InputError` that names the field at fault. */
export function conform<T>(schema: ZodType<T>, value: unknown, what: string): T {
  checkBulk(value, what);
  const parsed = parseToFirstFault(schema, value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${[what, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message}`);
}

/** Left to itself, Zod lists every fault. It keeps this option for its own use, so a test holds it to that. */
export function parseToFirstFault<T>(schema: ZodType<T>, value: unknown): ZodSafeParseResult<T> {
  return schema.safeParse(value, { abortEarly: true } as object);
}

/** A schema looks at every item of a list before it looks at the list's length. */
function checkBulk(whole: unknown, what: string): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++values > MAX_VALUES) throw new InputError(`${what}: this holds more than ${MAX_VALUES} values`);
    if (!isObject(value)) return;
    if (depth === MAX_NESTING) throw new InputError(`${what}: this nests deeper than ${MAX_NESTING} levels`);
    if (Object.hasOwn(value, '__proto__')) throw new InputError(`${what}: nothing may be named __proto__`);
    for (const part of Array.isArray(value) ? value : Object.values(value)) visit(part, depth + 1);
  };
  visit(whole, 0);
}

/** JSON that no code page, shell or terminal can change or be steered by. */
export function asciiJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The text of an object that has long lists, whose items come as JSON. `tail` is asked for once they all have. */
export async function* jsonInPieces(
  head: object,
  lists: Record<string, AsyncIterable<string> | Iterable<string>>,
  tail: () => object = () => ({}),
): AsyncGenerator<string> {
  let before = asciiJson(head).slice(0, -1);
  for (const [key, items] of Object.entries(lists)) {
    yield `${before}${before === '{' ? '' : ','}${asciiJson(key)}:[`;
    let comma = '';
    for await (const item of items) {
      yield `${comma}\n${item}`;
      comma = ',';
    }
    before = '\n]';
  }
  const rest = Object.entries(tail()).map(([name, value]) => `,${asciiJson(name)}:${asciiJson(value)}`);
  yield `${before}${rest.join('')}}\n`;
}
