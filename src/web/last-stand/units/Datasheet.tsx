import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import { inches } from '../../../games/last-stand/geometry/measure.ts';
import type { Profile, RuleName, Side } from '../../../games/last-stand/model/unit.ts';
import { ruleText } from '../../../games/last-stand/reference.ts';
import { allowance } from '../../../games/last-stand/rules/movement.ts';
import { shootingRange } from '../../../games/last-stand/rules/profile.ts';
import { BEHAVIOURS, behaviourOf } from '../../../games/last-stand/tactics/behaviour.ts';
import { Figures } from './Figures.tsx';
import { UnitCard } from './UnitCard.tsx';

interface DatasheetProps {
  unit: Profile;
  side: Side;
  cost: number;
  tint?: number;
  count?: number;
}

/** All that playing a unit takes, to lie beside a real table. Tooltips do not print, so it spells its rules out. */
export function Datasheet(props: DatasheetProps): ReactNode {
  const { unit, side } = props;
  const move = (gait: 'advance' | 'rush'): string => inches(allowance({ closingIn: 0 }, { ...unit, side }, gait));
  const range = shootingRange(unit);
  const figures = [
    { label: 'Quality', value: `${unit.quality}+` },
    { label: 'Advance', value: move('advance') },
    { label: 'Rush, Charge', value: move('rush') },
    { label: 'Range', value: range > 0 ? inches(range) : 'none' },
  ];
  return (
    <article className="ls-datasheet" data-side={side}>
      <UnitCard {...props} large />
      <div className="ls-tallies">
        <Figures figures={figures} />
      </div>
      <SpelledOut rules={unit.rules} />
      {side === 'horde' && (
        <p className="ls-facts">
          <strong>{capitalised(behaviourOf(unit))}.</strong> {BEHAVIOURS[behaviourOf(unit)]}
        </p>
      )}
    </article>
  );
}

export function SpelledOut({ rules }: { rules: readonly RuleName[] }): ReactNode {
  return rules.map((rule) => (
    <p key={rule} className="ls-facts">
      <strong>{rule}.</strong> {ruleText(rule)}
    </p>
  ));
}
