// Installs and builds whatever is missing or out of date, and nothing else. It needs only Node itself.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ASIDE, fail, node, npm, readJson, root, tool } from './run.js';

const STAMP = join(root, 'dist', '.built');

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    return (
      existsSync(join(root, folder, 'package.json')) &&
      readJson(folder, 'package.json').version === packages[folder].version
    );
  });
}

/** Under a Node that it does not support, npm leaves out a package's native part and says nothing. */
function toolsLoad() {
  return node(['--input-type=module', '--eval', 'await import("vite")'], { stdio: 'ignore' });
}

function filesUnder(folder) {
  const paths = readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name));
  return paths.filter((path) => statSync(path).isFile()).sort();
}

function sourceHash() {
  const settings = ['package-lock.json', 'vite.config.ts', 'tsconfig.json', 'tsconfig.build.json'].map((name) =>
    join(root, name),
  );
  const hash = createHash('sha256');
  for (const path of [...settings, ...filesUnder('src'), ...filesUnder('examples'), ...filesUnder('scripts')])
    hash.update(readFileSync(path));
  return hash.digest('hex');
}

function build() {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const built =
    node([tool('typescript', 'tsc'), '-p', 'tsconfig.build.json', '--noCheck'], ASIDE) &&
    node([tool('vite'), 'build', '--logLevel', 'warn'], ASIDE);
  if (!built) fail('The build failed; see above.');
  for (const path of filesUnder('dist/page')) {
    if (/\.(js|css)$/.test(path)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

// These are the versions that Vite runs on.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22))
  fail(`Standfast needs Node.js 22.12 or later, or 20.19; this is ${process.version}.`);

const hash = sourceHash();
const stale = !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hash;

if (!isInstalled() || (stale && !toolsLoad())) {
  console.error('Installing what Standfast needs…');
  // The flags undo what `npm install --global` of a git URL passes down to this script.
  if (!npm('ci --global=false --prefix . --include=dev --ignore-scripts --dry-run=false'))
    fail('The install failed; see above.');
}

if (stale) {
  console.error('Building Standfast…');
  build();
  writeFileSync(STAMP, hash);
}
