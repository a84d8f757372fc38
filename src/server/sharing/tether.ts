// Runs a program for only as long as the parent of this process stays connected. That ends with the parent, however
// it ends, so not even a server that is killed outright leaves a tunnel open.
import { spawn } from 'node:child_process';

/** What the parent is told, once. `code` is the system's, for a program that could not be started. */
export type Ending = { code: string } | { exit: number | string };

const GRACE_MS = 1000;

const [program = '', ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: ['ignore', 'inherit', 'inherit'], windowsHide: true });

function report(ending: Ending): void {
  process.send?.(ending, () => process.exit());
}

function stop(): void {
  child.kill();
  setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
}

child.on('error', ({ code, message }: NodeJS.ErrnoException) => report({ code: code ?? message }));
child.on('exit', (code, signal) => report({ exit: code ?? String(signal) }));
for (const end of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(end, stop);
if (!process.connected) stop();
