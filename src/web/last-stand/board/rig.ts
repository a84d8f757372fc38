import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Size } from './camera.ts';
import type { CameraRig } from './useCamera.ts';

/** With the size of the column of buttons in the window's top right corner. */
type BoardRig = CameraRig & { tools: Size };

export const Rig = createContext<BoardRig | null>(null);

/** For what floats over the board and must know where the table is. */
export function useRig(): BoardRig {
  return must(use(Rig), 'a board');
}
