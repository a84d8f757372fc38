import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}

/** The script behind an installed package's command. Running it with Node needs no shell on any system. */
export function tool(name, command = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return join(root, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

/** Runs a script and says whether it succeeded. */
export function node(args, options = {}) {
  return spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/** For set-up steps, whose chatter goes to standard error so that it never mixes with a command's results. */
export const ASIDE = { stdio: ['ignore', 2, 2] };

export function npm(args, cwd = root) {
  return spawnSync(`npm ${args} --no-audit --no-fund --loglevel=error`, { cwd, shell: true, ...ASIDE }).status === 0;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
