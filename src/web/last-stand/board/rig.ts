import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { CameraRig } from './useCamera.ts';

export const Rig = createContext<CameraRig | null>(null);

/** For what floats over the board and must know where the table is. */
export function useRig(): CameraRig {
  return must(use(Rig), 'a board');
}
