import { createContext, type RefObject, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Point } from '../../../games/last-stand/model/index.ts';
import { prefersStillness } from '../../kit/preferences.ts';
import { mix } from '../art/shapes.ts';
import { useOnChange } from '../play/useOnChange.ts';
import { type Camera, confined, dragged, framing, type Size, shows, wholeBoard } from './camera.ts';

/** What the camera should keep in view. It looks again whenever the `key` changes. */
export interface Subject {
  key: string;
  points: readonly Point[];
  /** The one spot that is kept in view while the player has chosen the zoom. */
  focus?: Point | undefined;
  /** Also framed, in a window that is large enough. Without it the camera only moves if it must. */
  setting?: readonly Point[];
}

export interface CameraRig {
  camera: Camera;
  size: Size;
  /** The scale at which the ground was last painted. It catches up when the camera comes to rest. */
  painted: number;
  /** Whether the player has chosen the zoom. */
  manual: boolean;
  drag(from: Point, to: Point, factor: number): void;
  zoom(factor: number): void;
  showAll(): void;
  reveal(point: Point): void;
  follow(): void;
}

const GLIDE_MS = 380;
const REST_MS = 120;
const ROOMY = 480;

export function useCamera(window: RefObject<HTMLElement | null>, subject: Subject | undefined): CameraRig {
  const size = useSize(window);
  const [free, setFree] = useState<Camera | null>(null);
  const [manual, setManual] = useState(false);
  const camera = free ? confined(free, size) : wholeBoard(size);
  const [painted, setPainted] = useState(camera.scale);
  const gliding = useRef<{ frame: number; to: Camera } | null>(null);

  const halt = (): void => {
    if (gliding.current) cancelAnimationFrame(gliding.current.frame);
    gliding.current = null;
  };

  const glide = (to: Camera): void => {
    halt();
    const start = performance.now();
    const length = free && !prefersStillness() ? GLIDE_MS : 0;
    const step = (): void => {
      const time = length && Math.min(1, (performance.now() - start) / length);
      const share = length ? 1 - (1 - time) ** 3 : 1;
      setFree({ ...mix(camera, to, share), scale: camera.scale + (to.scale - camera.scale) * share });
      gliding.current = share < 1 ? { frame: requestAnimationFrame(step), to } : null;
    };
    step();
  };

  const keepInView = (points: readonly Point[]): void => {
    const heading = gliding.current?.to ?? camera;
    if (!shows(heading, size, points)) glide(framing(points, size, heading.scale));
  };

  const frame = ({ points, setting }: Subject): void => {
    const all = Math.min(size.width, size.height) >= ROOMY ? [...points, ...(setting ?? [])] : points;
    const ideal = framing(all, size);
    const heading = gliding.current?.to ?? camera;
    // A view that is nearly right is better left alone.
    if (!free || !shows(heading, size, all) || ideal.scale > heading.scale * 1.2) glide(ideal);
  };

  useOnChange([subject?.key, size.width, size.height, manual].join(), () => {
    if (!subject?.points.length || size.width <= 1) return;
    if (manual) keepInView(subject.focus ? [subject.focus] : []);
    else if (subject.setting) frame(subject);
    else keepInView(subject.points);
  });

  useEffect(() => {
    const timer = setTimeout(() => setPainted(camera.scale), REST_MS);
    return () => clearTimeout(timer);
  }, [camera.scale]);

  const centre = { x: size.width / 2, y: size.height / 2 };
  const byHand = (to: Camera): void => {
    setManual(true);
    glide(to);
  };
  return {
    camera,
    size,
    painted: painted < wholeBoard(size).scale ? camera.scale : painted,
    manual,
    drag(from, to, factor) {
      halt();
      if (factor !== 1) setManual(true);
      setFree((now) => dragged(now ? confined(now, size) : camera, size, from, to, factor));
    },
    zoom: (factor) => byHand(dragged(gliding.current?.to ?? camera, size, centre, centre, factor)),
    showAll: () => byHand(wholeBoard(size)),
    reveal: (point) => keepInView([point]),
    follow: () => setManual(false),
  };
}

/** With the size of the column of buttons in the window's top right corner. */
type BoardRig = CameraRig & { tools: Size };

export const Rig = createContext<BoardRig | null>(null);

/** For what floats over the board and must know where the table is. */
export function useRig(): BoardRig {
  return must(use(Rig), 'a board');
}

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
