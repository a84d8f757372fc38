// Installs the benchmark's peers the first time, then runs it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, npm, root } from './run.js';

const bench = join(root, 'bench');
if (!existsSync(join(bench, 'node_modules')) && !npm('ci --prefix . --ignore-scripts', bench))
  fail('The install failed; see above.');
process.exitCode = node(['--import', 'tsx', join(bench, 'run.ts'), ...process.argv.slice(2)]) ? 0 : 1;
