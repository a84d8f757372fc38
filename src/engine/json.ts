import type { ZodType } from 'zod';
import { InputError } from './errors.ts';

/** Going through text means that a copy holds exactly what a saved game would. */
export function copy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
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
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${[what, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message}`);
}
