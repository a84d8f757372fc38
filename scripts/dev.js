// The server restarts and the page reloads on every change. Games are kept apart from real ones, in .data.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';
import { root, tool } from './run.js';

const PORT = '4746';
const start = (...args) => spawn(process.execPath, args, { cwd: root, stdio: 'inherit' });

const children = [
  start(tool('typescript', 'tsc'), '-p', 'tsconfig.build.json', '--watch', '--preserveWatchOutput'),
  start(
    '--watch',
    '--watch-preserve-output',
    'bin/standfast.js',
    'serve',
    '--port',
    PORT,
    '--data',
    '.data',
    '--no-open',
  ),
];
process.on('exit', () => {
  for (const child of children) child.kill();
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const target = `http://127.0.0.1:${PORT}`;
const vite = await createServer({ server: { proxy: { '/api': { target }, '/socket.io': { target, ws: true } } } });
await vite.listen();
console.log(`Open the page that reloads on change: ${vite.resolvedUrls.local[0]}`);
