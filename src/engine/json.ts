import type { ZodType } from 'zod';
import { InputError } from './errors.ts';

/** A deep copy that holds what a saved game would: no shared parts, and no keys that are undefined. */
export function copy<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const parts: Record<string, unknown> = {};
  for (const key in value) if (value[key] !== undefined) parts[key] = copy(value[key]);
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
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${[what, ...(issue?.path ?? []).map(String)].join('.')}: ${issue?.message}`);
}
