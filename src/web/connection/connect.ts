import type { Connection } from './connection.ts';
import { localConnection } from './local/local.ts';
import { serverConnection } from './server.ts';

/** The build for a static host keeps its games in the browser. The other build leaves that code out, and the reverse. */
export const connection: Connection = import.meta.env.MODE === 'static' ? localConnection() : serverConnection();
