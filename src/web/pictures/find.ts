import type { Picture } from '../../engine/picture.ts';
import { connection } from '../connection/connect.ts';

export function findPicture(picture: Picture): Promise<Uint8Array | undefined> {
  return connection.findPicture(picture);
}
