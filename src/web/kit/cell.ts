import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export interface Cell<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function cell<T>(initial: T): Cell<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export interface StoredCell<T> extends Cell<T> {
  /** Returns whether the browser could remember it. */
  set(value: T): boolean;
}

/** A cell that this browser remembers, and keeps in step between tabs. Where storage is barred it lasts the visit. */
export function storedCell<T>(name: string, fallback: T): StoredCell<T> {
  const key = `standfast.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? '');
    } catch {
      return fallback;
    }
  };
  const memory = cell(read());
  addEventListener('storage', (event) => event.key === key && memory.set(read()));
  return {
    ...memory,
    set(value) {
      memory.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch (error) {
        console.warn(`Could not remember ${name}.`, error);
        return false;
      }
    },
  };
}

export function useCell<T>(source: Cell<T>): T {
  return useSyncExternalStore(source.subscribe, source.get);
}
