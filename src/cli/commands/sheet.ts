import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { capitalised, counted, listed } from '../../engine/text/words.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import { specialsOf } from '../../games/final-stand/characters/character.ts';
import { slashed } from '../../games/final-stand/characters/piles.ts';
import { checkSkills, skillLevels } from '../../games/final-stand/characters/skills.ts';
import { type Attack, type Defence, type Sheet, SKILLS, type Skill } from '../../games/final-stand/model/sheet.ts';
import { readFighter } from '../../games/final-stand/sheets/read.ts';
import { writeFighter } from '../../games/final-stand/sheets/write.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import type { Prices } from '../../games/last-stand/model/unit.ts';
import { costOf, statLine } from '../../games/last-stand/rules/profile.ts';
import { looksLikeUnit, readHero, readUnit, writeUnit } from '../../games/last-stand/sheets/unit.ts';
import { fromSheet, readPack, warned } from '../files.ts';
import { type CommonFlags, commaList, oneOf, withCommonFlags } from '../flags.ts';
import { type Printable, print, type Row } from '../print.ts';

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
    .action((source: string, flags: Flags) => {
      const pack = readPack(flags.pack);
      print(
        flags,
        fromSheet(source, (text) => sheetOf(text, pack, flags)),
      );
    });
}

function sheetOf(text: string, pack: string | undefined, flags: Flags): Printable {
  if (looksLikeUnit(text)) return unitSheet(text, lastStand.content(pack).prices, flags);
  const content = finalStand.content(pack);
  const sheet = warned(readFighter(text, content));
  const printed = fighterSheet(sheet, flags.check);
  return flags.yaml ? { ...printed, text: [writeFighter(sheet, content).trimEnd()] } : printed;
}

function unitSheet(text: string, prices: Prices, flags: Flags): Printable {
  if (flags.check) throw new InputError('--check is for Final Stand fighters, and this is a Last Stand unit');
  const unit = warned(readUnit(text, prices));
  const cost = costOf(unit, prices);
  const json = { game: 'last-stand', ...unit, cost };
  if (flags.yaml) {
    const { heroes, points } = readHero(text, prices).value;
    return { json, text: heroes.map((hero) => writeUnit(hero, points).trimEnd()) };
  }
  const parts: Row[] = [
    [`Quality ${unit.quality}+`, prices.quality[unit.quality]],
    ...unit.rules.map((rule) => [rule, prices.rules[rule]]),
  ];
  return { json, text: [`${unit.name}: ${statLine(unit)}. ${cost} points.`, [['Part', 'Points'], ...parts]] };
}

function fighterSheet(sheet: Sheet, skillsChecked: Skill[] | undefined): Printable {
  const { name, rank, stereotype, style, form, energy, action, split, haze, chi, ability, quirks } = sheet;
  const { attacks, defences } = specialsOf(sheet);
  const skills = skillLevels(sheet);
  const check = skillsChecked && checkSkills(sheet, skillsChecked);
  const specials = [
    ...attacks.map(({ special: _special, ...attack }) => attack),
    ...defences.map(({ basic: _basic, ...defence }) => ({ ...defence, defence: true })),
  ];
  const facts = [
    [name, stereotype && `the ${stereotype}`, style && form && `Way of the ${style} ${form}`]
      .filter(Boolean)
      .join(', '),
    `Energy ${energy}, action ${action} (${haze ? 'placed each round, by Drunken Haze' : `punch/kick/throw ${slashed(split)}`}), Chi ${chi}`,
    Object.keys(skills).length > 0 &&
      `Skills: ${Object.entries(skills)
        .map((skill) => skill.join(' '))
        .join(', ')}`,
    ability && `Ability: ${ability}`,
    quirks.length > 0 && `Quirks: ${listed(quirks.map((quirk) => quirk.name))}`,
    check && `Check of ${listed(skillsChecked, 'or')}: ${capitalised(check)}`,
  ];
  const table = [
    ['Special', 'Kind', 'Moves', 'Damage', 'Effect'],
    ...attacks.map(attackRow),
    ...defences.map(defenceRow),
  ];
  return {
    json: {
      game: 'final-stand',
      name,
      rank,
      stereotype,
      style,
      form,
      energy,
      action,
      split,
      chi,
      ability,
      quirks,
      skills,
      specials,
      check,
    },
    text: [facts.filter(Boolean).join('\n'), ...(specials.length > 0 ? [table] : [])],
  };
}

function attackRow({ name, kind, cost, damage, movesLost, bars, minDefenceDice }: Attack): Row {
  const effects = [
    movesLost > 0 && `costs the victim ${counted(movesLost, 'move')}`,
    bars && `no ${capitalised(bars)}`,
    minDefenceDice > 1 && `defended with ${minDefenceDice} dice or more`,
  ];
  return [name, kind, cost, damage, effects.filter(Boolean).join('; ')];
}

function defenceRow({ name, kind, stake, damage, stops, need }: Defence): Row {
  return [name, kind, stake, damage, `a defence: stops ${stops === 'any' ? 'anything' : `a ${stops}`} on ${need}+`];
}
