import { isObject } from '../../engine/json.ts';

/** How one JSON value differs from another: `[value]` replaces it, `[]` removes it, and an object changes its parts. */
export type Delta = [] | [unknown] | { [key: string]: Delta };

/** Undefined if nothing differs. */
export function deltaOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isObject(before) || !isObject(after) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(before) && Array.isArray(after) ? itemsChanged(before, after) : partsChanged(before, after);
}

// These two run for every watcher of every action, so the usual cases, equal leaves and the same keys, are kept cheap.
function partsChanged(before: Record<string, unknown>, after: Record<string, unknown>): Delta | undefined {
  let parts: Record<string, Delta> | undefined;
  let unmatched = 0;
  for (const _ in before) unmatched++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) unmatched--;
    const part = old !== after[key] && deltaOf(old, after[key]);
    if (!part) continue;
    parts ??= {};
    parts[key] = part;
  }
  if (unmatched > 0) for (const key in before) if (!(key in after)) parts = { ...parts, [key]: [] };
  return parts;
}

function itemsChanged(before: unknown[], after: unknown[]): Delta | undefined {
  if (before.length !== after.length) return [after];
  let parts: Record<string, Delta> | undefined;
  for (let index = 0; index < after.length; index++) {
    const part = before[index] !== after[index] && deltaOf(before[index], after[index]);
    if (!part) continue;
    parts ??= {};
    parts[index] = part;
  }
  return parts;
}

/** The value after the change. Parts that did not change are shared with the one before, which is left alone. */
export function patched(before: unknown, delta: Delta): unknown {
  if (Array.isArray(delta)) return delta[0];
  const after = (Array.isArray(before) ? before.slice() : { ...(before as object) }) as Record<string, unknown>;
  for (const key in delta) {
    const part = patched(after[key], delta[key] as Delta);
    if (part === undefined) delete after[key];
    else after[key] = part;
  }
  return after;
}

/** A value equal to `after` that shares all it can with `before`, which makes later deltas between them cheap. */
export function sharing(before: unknown, after: unknown): unknown {
  const delta = deltaOf(before, after);
  return delta ? patched(before, delta) : before;
}
