import { type RefObject, useEffect, useRef } from 'react';

/**
 * When `key` changes and the control that had the focus has gone, gives it to the first `data-next` in the element.
 * It never takes the focus from anything else, such as the chat.
 */
export function useNextFocus<T extends HTMLElement>(key: string): RefObject<T | null> {
  const element = useRef<T>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new key is the reason to look, once the page has settled
  useEffect(() => {
    const idle = document.activeElement === document.body || document.activeElement?.matches('main');
    if (idle) element.current?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
  }, [key]);
  return element;
}
