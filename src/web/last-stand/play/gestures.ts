import type { Gesture } from './staging.ts';

/** How far through the gesture, how far forward and up, leaning forward by how many degrees, and at what size. */
type Pose = [offset: number, forward: number, up: number, lean: number, scale?: number];

const POSES: Record<Gesture, readonly Pose[]> = {
  arrive: [
    [0, 0, 110, 0, 1.2],
    [0.7, 0, 0, 0, 0.94],
  ],
  stomp: [
    [0, 0, 420, 0, 1.7],
    [0.25, 0, 0, 0, 0.85],
    [0.4, 0, 0, -8, 1.2],
    [0.8, 0, 0, -8, 1.2],
  ],
  march: [
    [0.17, 0, 14, 9],
    [0.33, 0, 0, 3],
    [0.5, 0, 14, 9],
    [0.67, 0, 0, 3],
    [0.83, 0, 12, 7],
  ],
  crouch: [
    [0.5, -10, 0, 14, 0.84],
    [0.9, -12, 0, 18, 0.8],
  ],
  leap: [
    [0.4, 0, 95, 16, 1.15],
    [0.85, 0, 0, -6, 0.88],
  ],
  teeter: [
    [0.2, 0, 0, 28],
    [0.45, 0, 0, -16],
    [0.75, 8, 0, 38],
  ],
  tumble: [
    [0, 0, 60, 0, 1.15],
    [0.4, 0, 70, -110, 1.1],
    [0.99, 0, 0, -360],
  ],
  strike: [
    [0.06, -22, 0, -8],
    [0.18, -34, 12, -26],
    [0.3, -6, 4, 24, 1.1],
    [0.55, -14, 0, 14, 1.05],
    [0.9, -22, 0, 0],
  ],
  recoil: [
    [0.06, -12, 0, -11],
    [0.4, 0, 0, 0],
  ],
  conjure: [
    [0.35, 0, 22, -8, 1.15],
    [0.6, 0, 14, 6, 1.1],
  ],
  dodge: [
    [0.08, -20, 0, 0],
    [0.36, -48, 6, -16],
    [0.8, -30, 0, -6],
  ],
  brace: [
    [0.08, -20, 0, 0],
    [0.28, -20, 0, 0],
    [0.36, -34, 0, 7, 0.94],
    [0.8, -22, 0, 3],
  ],
  reel: [
    [0.08, -20, 0, 0],
    [0.28, -20, 0, 0],
    [0.38, -46, 12, -30],
    [0.8, -28, 0, -14],
  ],
  cheer: [
    [0.15, 0, 46, -9, 1.12],
    [0.3, 0, 0, 0],
    [0.45, 0, 46, 9, 1.12],
    [0.6, 0, 0, 0],
    [0.78, 0, 30, 0, 1.08],
  ],
};

/** Each gesture comes back to the figure's own stance. */
export function keyframesOf(gesture: Gesture): Keyframe[] {
  return POSES[gesture].map(([offset, forward, up, lean, scale = 1]) => ({
    offset,
    easing: 'ease-in-out',
    transform: `translate(${forward}px, ${-up}px) rotate(${lean}deg) scale(${scale})`,
  }));
}
