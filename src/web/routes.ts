import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';

// Routes live in the fragment. That works from any folder of any host, and keeps a link's token out of every log.
const current = atom(location.hash);
addEventListener('hashchange', () => current.set(location.hash));

/** The parts of the address: `#/rules/last-stand` is `['rules', 'last-stand']`. */
export function useRoute(): string[] {
  return useStore(current).split('/').slice(1).filter(Boolean);
}

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes somewhere without leaving this address in the history. */
export function redirect(path: string): void {
  location.replace(`#/${path}`);
}

/** Whether an address, by default the page's own, is one that no other device can open. */
export function isOnlyHere(address = location.href): boolean {
  return /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
}
