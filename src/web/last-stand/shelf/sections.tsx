import type { ReactNode } from 'react';
import { PRICES } from '../../../games/last-stand/content/prices.ts';
import type { RuleName } from '../../../games/last-stand/model/unit.ts';
import { figuresOf } from '../../../games/last-stand/preview/upgrades.ts';
import { ruleText } from '../../../games/last-stand/reference.ts';
import { costOf } from '../../../games/last-stand/rules/profile.ts';
import type { ShelfSection } from '../../screens.ts';
import { TablePicture } from '../setup/TablePicker.tsx';
import { ArmyList } from '../units/ArmyList.tsx';
import { UnitCard } from '../units/UnitCard.tsx';
import { type FileKind, HERO_FILE, ROSTER_FILE, TABLE_FILE } from './files.ts';

function section<T>(title: string, file: FileKind<T>, Card: ShelfSection['Card']): ShelfSection {
  return {
    title,
    kind: file.kind,
    extension: file.extension,
    read(text) {
      const { value, warnings } = file.read(text);
      return { name: file.nameOf(value), text: file.write(value), warnings };
    },
    Card,
  };
}

/** Tooltips do not print, so a card spells its rules out. */
function spelledOut(rules: readonly RuleName[]): ReactNode {
  return [...new Set(rules)].map((rule) => (
    <p key={rule} className="ls-facts">
      <strong>{rule}.</strong> {ruleText(rule)}
    </p>
  ));
}

function HeroCard({ text }: { text: string }): ReactNode {
  const { heroes, points } = HERO_FILE.read(text).value;
  return [...heroes.entries()].map(([place, hero]) => (
    <div key={place} className="stack">
      <UnitCard unit={hero} side="heroes" cost={costOf(hero, PRICES)} large />
      <p>
        {figuresOf(hero, []).map(({ label, value }) => `${label} ${value}. `)}
        {place === 0 && points !== undefined && `${points} points in hand.`}
      </p>
      {spelledOut(hero.rules)}
    </div>
  ));
}

function RosterCard({ text }: { text: string }): ReactNode {
  const troops = ROSTER_FILE.read(text).value;
  return (
    <div className="stack">
      <ArmyList army={{ troops }} prices={PRICES} />
      {spelledOut(troops.flatMap(({ rules }) => rules))}
    </div>
  );
}

function TableCard({ text }: { text: string }): ReactNode {
  return <TablePicture terrain={TABLE_FILE.read(text).value} />;
}

export const SHELF: readonly ShelfSection[] = [
  section('Heroes', HERO_FILE, HeroCard),
  section('Rosters of miniatures', ROSTER_FILE, RosterCard),
  section('Tables', TABLE_FILE, TableCard),
];
