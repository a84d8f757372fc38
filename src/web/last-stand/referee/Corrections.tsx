import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { listed } from '../../../engine/text/words.ts';
import { fallenHeroes, whyNotOverrule } from '../../../games/last-stand/advice/index.ts';
import {
  type ActionOf,
  BOARD_SIZE,
  type HostAction,
  INCH,
  type Point,
  QUALITIES,
  RULE_NAMES,
  type Unit,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { NumberField, toggled } from '../../kit/fields.tsx';
import { MarkerControls } from '../units/controls.tsx';
import { Portrait, tintOf, UnitCard } from '../units/UnitCard.tsx';
import type { PageProps } from './pages.tsx';

/** Each half of a position is kept apart, since the unit may move before the other is typed. */
type Changes = Omit<ActionOf<'correct'>['changes'], 'at'> & Partial<Point>;

export function Corrections({ table: { view }, rule }: PageProps): ReactNode {
  const [typed, setTyped] = useDraft<Record<string, Changes>>('corrections', {});
  const [id, setId] = useState(Object.keys(typed).at(-1));
  const fallen = fallenHeroes(view);
  const everyone = [...view.units, ...fallen];
  const before = everyone.find((other) => other.id === id) ?? everyone[0];
  const whyNot = whyNotOverrule(view, 'correct');
  if (whyNot || !before) return <p>{whyNot ?? 'Nobody is on the table yet.'}</p>;

  const changed = (was: Unit): Unit => {
    const { x = was.at.x, y = was.at.y, ...rest } = typed[was.id] ?? {};
    return { ...was, ...rest, at: { x, y } };
  };
  const correctionOf = (was: Unit): HostAction => {
    const { x, y, ...changes } = typed[was.id] ?? {};
    const moves = fallen.includes(was) || (x ?? y) !== undefined;
    return { type: 'correct', unit: was.id, changes: moves ? { ...changes, at: changed(was).at } : changes };
  };
  const unit = changed(before);
  const down = fallen.includes(before);
  const others = view.units.filter((other) => other !== before && !same(changed(other), other));
  const corrections = [...others, ...(down || !same(unit, before) ? [before] : [])].map(correctionOf);
  const change = (more: Changes): void => setTyped({ ...typed, [unit.id]: { ...typed[unit.id], ...more } });
  const coordinate = (label: string, axis: 'x' | 'y'): ReactNode => (
    <NumberField
      key={unit.id + axis}
      label={label}
      value={unit.at[axis] / INCH}
      min={0}
      max={BOARD_SIZE / INCH}
      fractions
      onChange={(value) => change({ [axis]: Math.round(value * INCH) })}
    />
  );
  return (
    <>
      <fieldset className="ls-party ls-line-up" aria-label="Unit">
        {everyone.map((other) => {
          const label = fallen.includes(other) ? `${other.name} (fallen)` : other.name;
          return (
            <Button
              key={other.id}
              look="bare"
              className="ls-pick"
              data-fallen={fallen.includes(other)}
              aria-label={label}
              aria-pressed={other === before}
              onClick={() => setId(other.id)}
            >
              <Portrait unit={other} side={other.side} tint={tintOf(view, other)} />
            </Button>
          );
        })}
      </fieldset>
      <UnitCard unit={unit} side={unit.side} tint={tintOf(view, unit)} large>
        {down && <p className="ls-facts">Fallen in this wave.</p>}
      </UnitCard>
      <MarkerControls unit={unit} onChange={change}>
        <Button small aria-pressed={unit.activated} onClick={() => change({ activated: !unit.activated })}>
          Has acted
        </Button>
      </MarkerControls>
      <Segmented
        label="Quality"
        value={unit.quality}
        onChange={(quality) => change({ quality })}
        options={QUALITIES.map((value) => ({ value, label: `${value}+` }))}
      />
      <div className="ls-pair">
        {coordinate('Inches from left', 'x')}
        {coordinate('Inches from top', 'y')}
      </div>
      <details className="ls-fold">
        <summary>Special rules</summary>
        <div className="ls-chips">
          {RULE_NAMES.map((name) => (
            <Button
              key={name}
              small
              aria-pressed={unit.rules.includes(name)}
              onClick={() => change({ rules: toggled(unit.rules, name) })}
            >
              {name}
            </Button>
          ))}
        </div>
      </details>
      {others.length > 0 && <p role="status">Your changes to {listed(others.map(({ name }) => name))} go with this.</p>}
      <div className="row ls-deeds">
        <Button
          look="primary"
          whyNot={corrections.length === 0 && 'Nothing has changed.'}
          onClick={() => rule(...corrections)}
        >
          {down ? 'Bring back' : 'Correct'}
        </Button>
        {!down && (
          <Button
            whyNot={whyNotOverrule(view, 'remove')}
            onClick={() => rule(...others.map(correctionOf), { type: 'remove', unit: unit.id })}
          >
            Take off the table
          </Button>
        )}
      </div>
    </>
  );
}
