import type { Command } from 'commander';
import { secret } from '../../engine/random.ts';
import { counted } from '../../engine/text/words.ts';
import { checkArmy, costOf, waveLimits } from '../../games/last-stand/advice/index.ts';
import { drawWave } from '../../games/last-stand/bots/index.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import { type DifficultyName, MAX_PLAYERS, MAX_WAVE, modelsOf } from '../../games/last-stand/model/index.ts';
import { readRoster, writeRoster } from '../../games/last-stand/sheets/index.ts';
import { fromFile, readPack, warned, withPicturesRead } from '../files.ts';
import { type CommonFlags, difficultyFlag, whole, withCommonFlags } from '../flags.ts';
import { print } from '../print.ts';
import { rosterRows } from './roster.ts';

interface Flags extends CommonFlags {
  wave: number;
  players: number;
  difficulty: DifficultyName;
  seed?: string;
  roster?: string;
  bestiary?: string;
  csv?: boolean;
}

export function addWave(program: Command): void {
  withCommonFlags(program.command('wave'))
    .description('draw a wave of Last Stand')
    .requiredOption('--wave <n>', 'which wave', whole(1, MAX_WAVE))
    .option('--players <n>', 'how many players', whole(1, MAX_PLAYERS), 1)
    .addOption(difficultyFlag())
    .option('--seed <text>', 'the same seed gives the same wave')
    .option('--roster <file>', 'draw from your own miniatures, in any file that `roster` reads')
    .option('--bestiary <name>', 'draw from this bestiary')
    .option('--csv', 'print the wave as a roster')
    .action(wave);
}

async function wave(flags: Flags): Promise<void> {
  const { seed = secret(4), bestiary } = flags;
  const content = lastStand.content(await readPack(flags.pack));
  const { prices } = content;
  const roster =
    flags.roster === undefined ? undefined : warned(await fromFile(flags.roster, (text) => readRoster(text, prices)));
  const limits = waveLimits(flags.wave, flags.players, flags.difficulty);
  const army = drawWave(limits, { seed, roster, bestiary }, content);
  const { spent, notes } = checkArmy(army, limits, prices);
  warned({ value: army, warnings: notes });

  const units = modelsOf(army).map(({ name, quality, rules }) => ({
    name,
    quality,
    rules,
    cost: costOf({ quality, rules }, prices),
  }));
  print(flags, {
    json: { ...limits, seed, name: army.name, spent, notes, units },
    text: [
      `Wave ${limits.wave} for ${counted(limits.players, 'player')}: ${army.name}\n${spent} of ${limits.budget} points, at most ${limits.maxUnitCost} a unit. Seed ${seed}.`,
      rosterRows(army.troops, prices),
    ],
    csv: await withPicturesRead(writeRoster(army.troops)),
  });
}
