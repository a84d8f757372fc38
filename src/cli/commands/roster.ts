import type { Command } from 'commander';
import { costOf } from '../../games/last-stand/advice/index.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import type { Prices, Troop } from '../../games/last-stand/model/index.ts';
import { readRoster, writeRoster } from '../../games/last-stand/sheets/index.ts';
import { fromFile, readPack, warned, withPicturesRead } from '../files.ts';
import { type CommonFlags, withCommonFlags } from '../flags.ts';
import { print, type Row } from '../print.ts';

export function addRoster(program: Command): void {
  withCommonFlags(program.command('roster'))
    .description('read and price a list of your miniatures')
    .argument('<file>', 'a workbook, CSV or table with the columns name, quality, rules and count, or a unit to a line')
    .option('--csv', 'print it as a tidy file')
    .action(async (file: string, flags: CommonFlags & { csv?: boolean }) => {
      const { prices } = lastStand.content(await readPack(flags.pack));
      const roster = warned(await fromFile(file, (text) => readRoster(text, prices)));
      const json = roster.map((troop) => ({ ...troop, cost: costOf(troop, prices) }));
      print(flags, { json, text: [rosterRows(roster, prices)], csv: await withPicturesRead(writeRoster(roster)) });
    });
}

export function rosterRows(troops: readonly Troop[], prices: Prices): Row[] {
  const rows = troops.map((troop) => [
    troop.count,
    troop.name,
    `${troop.quality}+`,
    troop.rules.join(', '),
    costOf(troop, prices),
  ]);
  return [['Models', 'Name', 'Quality', 'Rules', 'Each'], ...rows];
}
