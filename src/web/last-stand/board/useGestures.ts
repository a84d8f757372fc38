import {
  type DOMAttributes,
  type KeyboardEvent,
  type PointerEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { INCH, type Point, RADIUS } from '../../../games/last-stand/model/index.ts';
import { mix, shifted, span } from '../art/shapes.ts';
import { onTable, swell, toBoard } from './camera.ts';
import { type Standing, spotMeant } from './standing.ts';
import type { CameraRig } from './useCamera.ts';

/** A spot on the table, and how it was pointed at. */
export interface Touch {
  at: Point;
  by: 'mouse' | 'finger' | 'keys';
  /** How far off something may be and still be what was meant. */
  slop: number;
  shift: boolean;
}

export interface Drag {
  move(touch: Touch): void;
  drop(touch: Touch): void;
}

/** What the board's owner does with the pointer. Whatever it does not `grab` pans the table. */
export interface Hand {
  point?(touch: Touch | null): void;
  tap?(touch: Touch): void;
  grab?(touch: Touch): Drag | null;
  /** Where the keyboard's cursor starts. */
  home?: Point | undefined;
}

interface Press {
  start: Point;
  touch: Touch;
  state: 'down' | 'panning' | Drag;
}

const FINGER = 20;
const WANDER = 7;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns mouse, fingers and keys into pointing, taps, drags, pans and zooms. */
export function useGestures(
  window: RefObject<HTMLElement | null>,
  rig: CameraRig,
  hand: Hand,
  standing: readonly Standing[],
): { listeners: DOMAttributes<HTMLElement>; cursor: Point | null } {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const { camera, size } = rig;

  const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left = 0, top = 0 } = window.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  };
  const touchOf = (event: PointerEvent, figures = standing): Touch => {
    const mouse = event.pointerType === 'mouse';
    return {
      at: onTable(spotMeant(toBoard(camera, size, pixelOf(event)), figures, swell(camera.scale))),
      by: mouse ? 'mouse' : 'finger',
      slop: Math.max(RADIUS * swell(camera.scale) * 1.1, mouse ? 0 : FINGER / camera.scale),
      shift: event.shiftKey,
    };
  };

  /** What is being dragged is not in its own way. */
  const dragOf = (event: PointerEvent): Touch =>
    touchOf(
      event,
      standing.filter(({ at }) => !press.current || span(at, press.current.touch.at) > press.current.touch.slop),
    );

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button > 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setCursor(null);
    pointers.set(event.pointerId, pixelOf(event));
    const panning = pointers.size > 1 || event.button === 1;
    press.current = { start: pixelOf(event), touch: touchOf(event), state: panning ? 'panning' : 'down' };
  };

  const onPointerMove = (event: PointerEvent): void => {
    const [before, now, held] = [pointers.get(event.pointerId), pixelOf(event), press.current];
    if (!before || !held) {
      hand.point?.(touchOf(event));
      return;
    }
    if (held.state === 'down') {
      if (span(held.start, now) < WANDER) return;
      held.state = hand.grab?.(held.touch) ?? 'panning';
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    if (held.state !== 'panning') held.state.move(dragOf(event));
    else if (!other) rig.drag(before, now, 1);
    else rig.drag(mix(before, other, 0.5), mix(now, other, 0.5), span(now, other) / (span(before, other) || 1));
  };

  const onPointerUp = (event: PointerEvent): void => {
    const state = pointers.delete(event.pointerId) && press.current?.state;
    if (state === 'down') hand.tap?.(touchOf(event));
    else if (state && state !== 'panning') state.drop(dragOf(event));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const touch = (at: Point): Touch => ({ at, by: 'keys', slop: RADIUS * 1.5, shift: event.shiftKey });
    if (arrow) {
      const stride = event.shiftKey ? INCH / 4 : INCH;
      const at = onTable(shifted(cursor ?? hand.home ?? camera, arrow.x * stride, arrow.y * stride));
      setCursor(at);
      rig.reveal(at);
      hand.point?.(touch(at));
    } else if (cursor && (event.key === 'Enter' || event.key === ' ')) hand.tap?.(touch(cursor));
    else return;
    event.preventDefault();
  };

  // React's own wheel listeners are passive, and so could not keep the page from scrolling.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const turn = Math.max(-60, Math.min(60, event.deltaY * (event.deltaMode ? 20 : 1)));
    rig.drag(pixelOf(event), pixelOf(event), Math.exp(-turn * (event.ctrlKey ? 0.01 : 0.003)));
  });
  useEffect(() => {
    const listening = new AbortController();
    window.current?.addEventListener('wheel', (event) => onWheel(event), { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [window]);

  const listeners: DOMAttributes<HTMLElement> = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onKeyDown,
    onPointerCancel: (event) => pointers.delete(event.pointerId),
    onPointerLeave: () => hand.point?.(null),
    onBlur: () => {
      if (cursor) hand.point?.(null);
      setCursor(null);
    },
  };
  return { listeners, cursor };
}
