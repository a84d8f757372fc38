import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import {
  MAX_NAME,
  type Prices,
  type Profile,
  QUALITIES,
  type RuleName,
  type Side,
} from '../../../games/last-stand/model/unit.ts';
import { ruleText } from '../../../games/last-stand/reference.ts';
import { costOf, creationFault, SHOOTER_RULES } from '../../../games/last-stand/rules/profile.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Segmented } from '../../kit/controls.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { figureOf, HERO_FIGURES } from '../art/figures.ts';
import { RULE_GROUPS } from './rule-groups.ts';

interface ProfileEditorProps {
  profile: Profile;
  side: Side;
  prices: Prices;
  /** The most that the unit may cost. */
  purse: number;
  onChange(profile: Profile): void;
}

/** Builds one unit. A rule that it cannot take says why. */
export function ProfileEditor(props: ProfileEditorProps): ReactNode {
  const { profile, side, prices, onChange } = props;
  return (
    <div className="stack">
      <div className="ls-fields">
        <Field label="Name">
          <input
            value={profile.name}
            maxLength={MAX_NAME}
            onChange={(event) => onChange({ ...profile, name: event.target.value })}
          />
        </Field>
        <div className="ls-qualities">
          <Segmented
            label="Quality"
            value={profile.quality}
            onChange={(quality) => onChange({ ...profile, quality })}
            options={QUALITIES.toReversed().map((value) => ({
              value,
              label: (
                <>
                  {value}+ <small>{prices.quality[value]} pts</small>
                </>
              ),
            }))}
          />
        </div>
      </div>
      {RULE_GROUPS.map(({ title, icon, rules }) => (
        <fieldset key={title}>
          <legend className="field-label">
            <Icon path={icon} /> {title}
          </legend>
          <div className="ls-chips">
            {rules.map((rule) => (
              <RuleChip key={rule} rule={rule} {...props} />
            ))}
          </div>
        </fieldset>
      ))}
      {side === 'heroes' && (
        <div className="ls-figurines">
          <Segmented
            label="Figure"
            value={profile.icon ?? ''}
            onChange={(icon) => onChange({ ...profile, icon })}
            options={HERO_FIGURES.map((icon) => ({
              value: icon,
              label: (
                <>
                  <Icon path={figureOf({ ...profile, icon }, side)} size="1.6em" />
                  <span className="visually-hidden">{icon.replaceAll('-', ' ')}</span>
                </>
              ),
            }))}
          />
        </div>
      )}
    </div>
  );
}

function RuleChip({ rule, profile, prices, purse, onChange }: ProfileEditorProps & { rule: RuleName }): ReactNode {
  const taken = profile.rules.includes(rule);
  const others = profile.rules.filter((other) =>
    SHOOTER_RULES.includes(rule) ? !SHOOTER_RULES.includes(other) : other !== rule,
  );
  const changed = { ...profile, rules: taken ? others : [...others, rule] };
  const short = costOf(changed, prices) - purse;
  const dearer = costOf(changed, prices) > costOf(profile, prices);
  const fault = taken
    ? null
    : (creationFault(changed) ?? (dearer && short > 0 ? `that is ${short} points too many` : null));
  return (
    <Button
      small
      aria-pressed={taken}
      tip={ruleText(rule)}
      whyNot={fault && `${capitalised(fault)}. ${ruleText(rule)}`}
      onClick={() => onChange(changed)}
    >
      {rule} <small>{prices.rules[rule]}</small>
    </Button>
  );
}

/** Points spent, against a ceiling. */
export function Purse({ spent, of }: { spent: number; of: number }): ReactNode {
  const over = spent > of;
  return (
    <p className="ls-purse" role="status" data-over={over}>
      <span className="ls-purse-bar" style={{ backgroundSize: `${(100 * spent) / (of || 1)}%` }} />
      <span>
        <strong>{spent}</strong> of {of} points
      </span>
      <span className={over ? 'problem' : 'muted'}>{over ? `${spent - of} too many` : `${of - spent} left`}</span>
    </p>
  );
}
