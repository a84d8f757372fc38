import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { brief, IllegalAction, InputError } from '../engine/errors.ts';
import { printable } from '../engine/text/printable.ts';
import { Refusal } from '../table/model/refusal.ts';
import { addAdventure } from './commands/adventure.ts';
import { addGames } from './commands/games.ts';
import { addOdds } from './commands/odds.ts';
import { addPuzzle } from './commands/puzzle.ts';
import { addReplay } from './commands/replay.ts';
import { addRoster } from './commands/roster.ts';
import { addServe } from './commands/serve.ts';
import { addSheet } from './commands/sheet.ts';
import { addSimulate } from './commands/simulate.ts';
import { addTable } from './commands/table.ts';
import { addWave } from './commands/wave.ts';
import { BAD_INPUT } from './flags.ts';
import { complain } from './print.ts';

/** Runs the command line and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('standfast').description(description).version(version).exitOverride();
  program.configureOutput({ outputError: (text, write) => write(printable(brief(text))) });
  for (const add of [
    addServe,
    addSheet,
    addAdventure,
    addWave,
    addRoster,
    addTable,
    addOdds,
    addSimulate,
    addPuzzle,
    addReplay,
    addGames,
  ])
    add(program);

  // A reader such as `head` may stop listening, which is no fault.
  process.stdout.on('error', () => process.exit());
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else if (error instanceof InputError || error instanceof IllegalAction || error instanceof Refusal) {
      complain('error', error.message);
      process.exitCode = BAD_INPUT;
    } else throw error;
  }
}
