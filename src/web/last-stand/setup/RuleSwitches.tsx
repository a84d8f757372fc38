import type { ReactNode } from 'react';
import type { Settings } from '../../../games/last-stand/model/input.ts';
import { Switch } from '../../kit/controls.tsx';

const SWITCHES: [keyof Settings, label: string, hint: string][] = [
  ['morale', 'Morale', 'A horde that has lost half its number may break.'],
  ['pushing', 'Pushing', 'Whoever stuns an enemy in melee may shove it 2".'],
  ['personAsHorde', 'A person runs the horde', 'They build each wave and move it, in any order.'],
];

interface RuleSwitchesProps {
  settings: Settings;
  /** Those that are offered, if not all. */
  only?: (keyof Settings)[];
  onChange(settings: Settings): void;
}

export function RuleSwitches({ settings, only, onChange }: RuleSwitchesProps): ReactNode {
  return SWITCHES.filter(([name]) => only?.includes(name) ?? true).map(([name, label, hint]) => (
    <Switch
      key={name}
      label={label}
      hint={hint}
      value={settings[name]}
      onChange={(value) => onChange({ ...settings, [name]: value })}
    />
  ));
}
