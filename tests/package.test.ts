import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { root, tool } from '../scripts/run.js';
import { apiAt } from './support/api.ts';
import { standInCloudflare } from './support/cloudflare.ts';
import { scratchFolder, serve } from './support/serve.ts';

const INSTALL_MS = 600_000;
const scratch = scratchFolder();
afterAll(scratch.remove);

// `npm test` passes its own settings down, which would point a nested npm back at this checkout.
// Vitest's NODE_ENV would have the page built for development.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$)/.test(name),
  ),
);
// Each origin installs a checkout in order to build it, and need not ask the registry what the cache knows.
Object.assign(env, { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' });

async function run(cwd: string, program: string, ...args: string[]) {
  try {
    return (
      await promisify(execFile)(program, args, { cwd, env, shell: program === 'npm' && process.platform === 'win32' })
    ).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The working tree as a repository of its own, so that nothing here disturbs the build that other tests use. */
async function cleanCopy() {
  const copy = join(scratch.path, 'source');
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  await run(copy, 'git', 'init', '--quiet');
  await run(copy, 'git', 'add', '.');
  await run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '-m',
    'Copy',
  );
  return copy;
}

let source: string;
beforeAll(async () => {
  source = await cleanCopy();
});

const ORIGINS = {
  'npm pack': async () => join(source, (await run(source, 'npm', 'pack', '--silent')).trim()),
  'a git URL': async () => `git+${pathToFileURL(source)}`,
};

describe.each(Object.keys(ORIGINS))('installed from %s', (origin) => {
  const project = join(scratch.path, origin.replaceAll(' ', '-'));
  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    await run(project, 'npm', 'install', await ORIGINS[origin]());
  }, INSTALL_MS);

  test('standfast serves the page and both games', async () => {
    const server = await serve(
      ['--data', join(project, 'data')],
      [process.execPath, join(project, 'node_modules/standfast/bin/standfast.js')],
    );
    onTestFinished(() => server.stop());
    const [, script] = /src="\.(\/assets\/[^"]+\.js)"/.exec(await (await fetch(server.address)).text());
    expect((await fetch(server.address + script)).status).toBe(200);
    for (const game of ['final-stand', 'last-stand']) {
      const played = await apiAt(server.address).create({ game, preset: 'quick' });
      await played.follow(2);
      expect((await played.get()).body.seq).toBeGreaterThanOrEqual(2);
    }
  });

  test('standfast has the example adventure, and shares itself', async () => {
    const bin = join(project, 'node_modules/standfast/bin/standfast.js');
    expect(await run(project, process.execPath, bin, 'adventure', '--example')).toContain('adventure: Short Measure');
    const cloudflare = await standInCloudflare();
    const server = await serve(
      ['--data', join(project, 'data'), '--share'],
      [process.execPath, bin],
      undefined,
      cloudflare.env,
    );
    onTestFinished(() => server.stop().finally(cloudflare.close));
    const { address } = await cloudflare.nextTunnel();
    await expect.poll(server.output, { timeout: 30_000 }).toContain(address);
  });

  test("the library's examples pass a strict type check, and print what they say", async () => {
    const examples = [...readFileSync(join(root, 'docs/library.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    const printed = [/Result: (won|lost)\n$/, /^Waves cleared: \d+\n$/, /^Fights: 1000, campaigns: 5 /];
    expect(examples).toHaveLength(printed.length);
    for (const [n, code] of examples.entries()) writeFileSync(join(project, `example${n}.ts`), code);
    writeFileSync(
      join(project, 'tsconfig.json'),
      JSON.stringify({ compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', types: [] } }),
    );
    await run(project, process.execPath, tool('typescript', 'tsc'));
    for (const [n, expected] of printed.entries())
      expect(await run(project, process.execPath, `example${n}.js`)).toMatch(expected);
  });
});
