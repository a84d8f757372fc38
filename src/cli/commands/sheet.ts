import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import { SKILLS, type Skill } from '../../games/final-stand/model/index.ts';
import { readFighter, writeFighter } from '../../games/final-stand/sheets/index.ts';
import { costOf } from '../../games/last-stand/advice/index.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import { type Prices, statLine } from '../../games/last-stand/model/index.ts';
import { looksLikeUnit, readHero, readUnit, writeHero } from '../../games/last-stand/sheets/index.ts';
import { fromSheet, readPack, warned, withPicturesRead } from '../files.ts';
import { type CommonFlags, commaList, oneOf, withCommonFlags } from '../flags.ts';
import { type Printable, print, type Row } from '../print.ts';
import { fighterSheet } from './sheet-of-fighter.ts';

interface Flags extends CommonFlags {
  check?: Skill[];
  yaml?: boolean;
}

export function addSheet(program: Command): void {
  withCommonFlags(program.command('sheet'))
    .description('read a fighter or a unit, and work out its figures')
    .argument('<sheet>', 'a file, or the text itself: "Hunting Tiger Smooth Operator", "3+ Armored"')
    .option('--check <skills>', 'make a skill check, such as acrobatics,intrusion', commaList(oneOf('skill', SKILLS)))
    .option('--yaml', 'print the sheet as a tidy file')
    .action(async (source: string, flags: Flags) => {
      const pack = await readPack(flags.pack);
      const sheet = await fromSheet(source, (text) => sheetOf(text, pack, flags));
      if (flags.yaml && !flags.json) sheet.text = [(await withPicturesRead(sheet.text.join())).trimEnd()];
      print(flags, sheet);
    });
}

function sheetOf(text: string, pack: string | undefined, flags: Flags): Printable {
  if (looksLikeUnit(text)) return unitSheet(text, lastStand.content(pack).prices, flags);
  const sheet = warned(readFighter(text, finalStand.content(pack)));
  const printed = fighterSheet(sheet, flags.check);
  // Written against the book alone, the file reads the same without the pack.
  return flags.yaml ? { ...printed, text: [writeFighter(sheet, finalStand.content()).trimEnd()] } : printed;
}

function unitSheet(text: string, prices: Prices, flags: Flags): Printable {
  if (flags.check) throw new InputError('--check is for Final Stand fighters, and this is a Last Stand unit');
  if (flags.yaml && !flags.json) return { json: null, text: [writeHero(warned(readHero(text, prices))).trimEnd()] };
  const unit = warned(readUnit(text, prices));
  const cost = costOf(unit, prices);
  const json = { game: 'last-stand', ...unit, cost };
  const parts: Row[] = [
    [`Quality ${unit.quality}+`, prices.quality[unit.quality]],
    ...unit.rules.map((rule) => [rule, prices.rules[rule]]),
  ];
  return { json, text: [`${unit.name}: ${statLine(unit)}. ${cost} points.`, [['Part', 'Points'], ...parts]] };
}
