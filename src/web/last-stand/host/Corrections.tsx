import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { INCH, MIDDLE, TABLE } from '../../../games/last-stand/geometry/measure.ts';
import type { ActionOf } from '../../../games/last-stand/model/action.ts';
import { QUALITIES, RULE_NAMES } from '../../../games/last-stand/model/unit.ts';
import { freeSpotNear, standing } from '../../../games/last-stand/rules/deployment.ts';
import { hostFault } from '../../../games/last-stand/rules/host.ts';
import { forceOf } from '../../../games/last-stand/rules/party.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { tintOf } from '../play/tints.ts';
import { MarkerControls } from '../units/MarkerControls.tsx';
import { NumberField } from '../units/NumberField.tsx';
import { Portrait, UnitCard } from '../units/UnitCard.tsx';
import type { PageProps } from './Referee.tsx';

type Changes = ActionOf<'correct'>['changes'];

export function Corrections({ table: { view }, rule }: PageProps): ReactNode {
  const [id, setId] = useState('');
  const [changes, setChanges] = useState<Changes>({});
  const fallen = view.players
    .flatMap(forceOf)
    .filter((hero) => view.phase.type === 'battle' && !view.units.some((unit) => unit.id === hero.id))
    .map((hero) => standing(hero, freeSpotNear(view, MIDDLE)));
  const everyone = [...view.units, ...fallen];
  const before = everyone.find((other) => other.id === id) ?? everyone[0];
  const fault = hostFault(view, 'correct');
  if (fault || !before) return <p>{fault ?? 'Nobody is on the table yet.'}</p>;

  const unit = { ...before, ...changes };
  const down = fallen.includes(before);
  const change = (more: Changes): void => setChanges({ ...changes, ...more });
  const choose = (next: string): void => {
    setId(next);
    setChanges({});
  };
  const coordinate = (label: string, axis: 'x' | 'y'): ReactNode => (
    <NumberField
      key={unit.id + axis}
      label={label}
      value={unit.at[axis] / INCH}
      min={0}
      max={TABLE / INCH}
      fractions
      onChange={(value) => change({ at: { ...unit.at, [axis]: Math.round(value * INCH) } })}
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
              onClick={() => choose(other.id)}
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
          {RULE_NAMES.map((name) => {
            const held = unit.rules.includes(name);
            return (
              <Button
                key={name}
                small
                aria-pressed={held}
                onClick={() =>
                  change({ rules: held ? unit.rules.filter((other) => other !== name) : [...unit.rules, name] })
                }
              >
                {name}
              </Button>
            );
          })}
        </div>
      </details>
      <div className="row">
        <Button
          look="primary"
          whyNot={!down && same(unit, before) && 'Nothing has changed.'}
          onClick={() =>
            rule({ type: 'correct', unit: unit.id, changes: down ? { ...changes, at: unit.at } : changes })
          }
        >
          {down ? 'Bring back' : 'Correct'}
        </Button>
        {!down && (
          <Button whyNot={hostFault(view, 'remove')} onClick={() => rule({ type: 'remove', unit: unit.id })}>
            Take off the table
          </Button>
        )}
      </div>
    </>
  );
}
