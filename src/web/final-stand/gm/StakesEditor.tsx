import type { ReactNode } from 'react';
import {
  type Detour,
  type Effects,
  MAX_EFFECT,
  type Reckoning,
  type Stakes,
} from '../../../games/final-stand/model/index.ts';
import { Segmented, Stepper, Switch } from '../../kit/controls.tsx';
import type { Editable, FieldProps } from '../../kit/fields.tsx';
import { labelled, Words } from '../parts/inputs.tsx';

const NEXT_FIGHT: Record<Detour | 'planned', string> = {
  planned: 'As planned',
  avoid: 'Avoided',
  add: 'One more',
  alone: 'Alone',
};
const BLANK_RECKONING: Reckoning = { when: 'major', warning: '', text: '', effects: {} };

function Figures({ label, value, onChange, children }: FieldProps<Effects> & { children?: ReactNode }): ReactNode {
  const stepper = (key: 'chi' | 'hurt' | 'edge', name: string, min: number): ReactNode => (
    <Stepper
      label={name}
      value={value[key] ?? 0}
      min={min}
      max={MAX_EFFECT}
      onChange={(amount) => onChange({ ...value, [key]: amount || undefined })}
    />
  );
  return (
    <fieldset className="stack">
      <legend>
        <strong>{label}</strong>
      </legend>
      <div className="row">
        {stepper('chi', 'Chi each', -MAX_EFFECT)}
        {stepper('hurt', 'Energy lost', 0)}
        {stepper('edge', 'Opponents’ action', -MAX_EFFECT)}
        {children}
      </div>
    </fieldset>
  );
}

/** What hangs on one approach. `inLevel` is whether there is a next fight to avoid, add to or fight alone. */
export function StakesEditor({ value, onChange, inLevel }: Editable<Stakes> & { inLevel: boolean }): ReactNode {
  const { later } = value;
  const change = (changed: Stakes): void => onChange({ ...value, ...changed });
  const effects = (part: 'gain' | 'cost', label: string, detours: Detour[]): ReactNode => (
    <Figures label={label} value={value[part] ?? {}} onChange={(changed) => change({ [part]: changed })}>
      {inLevel && (
        <Segmented
          label="Next fight"
          value={value[part]?.fight ?? 'planned'}
          options={labelled(['planned', ...detours], NEXT_FIGHT)}
          onChange={(fight) => change({ [part]: { ...value[part], fight: fight === 'planned' ? undefined : fight } })}
        />
      )}
    </Figures>
  );
  return (
    <>
      {effects('gain', 'If it passes', ['avoid'])}
      {effects('cost', 'Either way', ['add', 'alone'])}
      <div className="fs-columns">
        <Words
          label="Read out if it passes"
          rows={2}
          value={value.passed ?? ''}
          onChange={(passed) => change({ passed })}
        />
        <Words
          label="Read out if it fails"
          rows={2}
          value={value.failed ?? ''}
          onChange={(failed) => change({ failed })}
        />
      </div>
      <Switch
        label="Something comes of it later"
        value={later !== undefined}
        onChange={(on) => change({ later: on ? BLANK_RECKONING : undefined })}
      />
      {later && (
        <>
          <Figures
            label={later.when === 'major' ? 'At the next major fight' : 'In the last fight'}
            value={later.effects}
            onChange={(changed) => change({ later: { ...later, effects: changed } })}
          />
          <div className="fs-columns">
            <Words
              label="The warning"
              most={200}
              value={later.warning}
              onChange={(warning) => change({ later: { ...later, warning } })}
            />
            <Words
              label="Read out as it comes due"
              value={later.text}
              onChange={(text) => change({ later: { ...later, text } })}
            />
          </div>
        </>
      )}
    </>
  );
}
