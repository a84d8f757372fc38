import type { Connection } from './connection.ts';
import { serverConnection } from './server.ts';

export const connection: Connection = serverConnection();
