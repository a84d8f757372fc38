import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const RELEASE = '36529d7';

const root = new URL('../', import.meta.url);
const folder = new URL(`bench/.${RELEASE}/`, root);

/** Imports a module of the first release, by its path, so that one run can time that and today's. It needs git's history. */
export function released(path: string) {
  if (!existsSync(new URL('src', folder))) {
    const input = execFileSync('git', ['archive', RELEASE, 'src'], { cwd: root, maxBuffer: Infinity });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x', '-C', fileURLToPath(folder)], { input });
  }
  return import(new URL(path, folder).href);
}
