import type { Picture } from '../../engine/picture.ts';
import { fromTray } from '../connection/tray.ts';

export function findPicture(picture: Picture): Promise<Uint8Array | undefined> {
  return fromTray(picture);
}
