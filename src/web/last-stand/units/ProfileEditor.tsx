import boot from 'icon:boot-prints';
import shield from 'icon:bordered-shield';
import swords from 'icon:crossed-swords';
import banner from 'icon:flying-flag';
import arrow from 'icon:high-shot';
import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import { isOfUse, toggleRule } from '../../../games/last-stand/advice/index.ts';
import { RULE_GROUPS, type RuleGroup, SPECIAL_RULES } from '../../../games/last-stand/content/index.ts';
import {
  has,
  MAX_NAME,
  type Prices,
  type Profile,
  QUALITIES,
  RULE_NAMES,
  type RuleName,
  type Side,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Segmented } from '../../kit/controls.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { HERO_FIGURES } from '../art/figures/kinds.ts';
import { TokenField } from './Tokens.tsx';
import { Portrait } from './UnitCard.tsx';

const GROUP_ICONS: Record<RuleGroup, string> = {
  'At range': arrow,
  Attack: swords,
  Defence: shield,
  Movement: boot,
  Company: banner,
};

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
  const offered = RULE_NAMES.filter(
    (rule) => side === 'horde' || has(profile, rule) || isOfUse(rule, { ...profile, rules: [] }, false),
  );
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
      {RULE_GROUPS.map((group) => (
        <fieldset key={group}>
          <legend className="field-label">
            <Icon path={GROUP_ICONS[group]} /> {group}
          </legend>
          <div className="ls-chips">
            {offered
              .filter((rule) => SPECIAL_RULES[rule].group === group)
              .map((rule) => (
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
                  <Portrait unit={{ ...profile, icon, token: undefined }} side={side} />
                  <span className="visually-hidden">{icon.replaceAll('-', ' ')}</span>
                </>
              ),
            }))}
          />
        </div>
      )}
      <TokenField value={profile} onChange={onChange} />
    </div>
  );
}

function RuleChip({ rule, profile, prices, purse, onChange }: ProfileEditorProps & { rule: RuleName }): ReactNode {
  const { changed, whyNot } = toggleRule(profile, rule, purse, prices);
  return (
    <Button
      small
      aria-pressed={has(profile, rule)}
      tip={SPECIAL_RULES[rule].text}
      whyNot={whyNot && `${capitalised(whyNot)}. ${SPECIAL_RULES[rule].text}`}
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
