/** A part of something that is being written, however deep inside it. */
export interface Editing<T> {
  value: T;
  /** Is made to the part as it is by then, since tuning and undoing come after other changes. */
  update(change: (now: T) => T): void;
}

export function partOf<T, Key extends keyof T>({ value, update }: Editing<T>, key: Key): Editing<T[Key]> {
  return { value: value[key], update: (change) => update((now) => ({ ...now, [key]: change(now[key]) })) };
}

export function itemsOf<T>({ value, update }: Editing<T[]>): Editing<T>[] {
  return value.map((item, place) => ({
    value: item,
    update: (change) => update((now) => now.map((each, at) => (at === place ? change(each) : each))),
  }));
}

/** Sets some of its fields. */
export function setterOf<T>({ update }: Editing<T>): (changed: Partial<T>) => void {
  return (changed) => update((now) => ({ ...now, ...changed }));
}
