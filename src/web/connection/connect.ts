import type { Connection } from './connection.ts';
import { localConnection } from './local/local.ts';
import { carryingPictures, type PictureFinder } from './pictures.ts';
import { serverConnection } from './server.ts';

/** The build for a static host keeps its games in the browser. The other build leaves that code out, and the reverse. */
export const connection: Connection & PictureFinder = carryingPictures(
  import.meta.env.MODE === 'static' ? localConnection() : serverConnection(),
);
