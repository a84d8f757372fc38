import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/standfast.js', import.meta.url));

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'standfast-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** Starts the built server as a process of its own, on a free port unless the flags name one. */
export async function serve(
  flags: string[],
  command = [process.execPath, BIN],
  port = ['--port', '0'],
  env = process.env,
) {
  const [program, ...args] = command;
  const child = spawn(program, [...args, 'serve', '--no-open', ...port, ...flags], { env });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  const printed = await Promise.race([
    once(child.stdout, 'data').then(String),
    exited.then(() => Promise.reject(new Error(`The server did not start: ${log}`))),
  ]);
  const [address, ownerLink] = printed.match(/http:\/\/\S+/g) ?? [];
  return {
    address,
    ownerLink,
    printed,
    port: new URL(address).port,
    pid: child.pid,
    log: () => log,
    output: () => output,
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The same, with an environment of the test's own, such as a stand-in Cloudflare's. */
export function serveIn(env: NodeJS.ProcessEnv, flags: string[]) {
  return serve(flags, undefined, undefined, env);
}
