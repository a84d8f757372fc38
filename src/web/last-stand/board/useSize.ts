import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Size } from './camera.ts';

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const watched = element.current;
    if (!watched) return undefined;
    const measure = (): void => setSize({ width: watched.clientWidth || 1, height: watched.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(watched);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
