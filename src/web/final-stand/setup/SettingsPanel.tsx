import type { ReactNode } from 'react';
import { type Settings, VOLUMES, type Volume } from '../../../games/final-stand/model/index.ts';
import { Segmented, Stepper, Switch } from '../../kit/controls.tsx';
import type { Editable } from '../../kit/fields.tsx';
import { labelled } from '../parts/inputs.tsx';

const USUAL_EDGY_HEALING = 6;

interface SettingsPanelProps extends Editable<Settings> {
  story: boolean;
  /** Whether the volume is left to each Doom, where it can be. */
  anyVolume?: Editable<boolean> | undefined;
}

export function SettingsPanel({ value, story, anyVolume, onChange }: SettingsPanelProps): ReactNode {
  const { volume, edgy, byTheBook, simultaneous } = value;
  const change = (changed: Partial<Settings>): void => onChange({ ...value, ...changed });
  return (
    <>
      <Segmented
        label="Volume: how wild it all gets"
        value={anyVolume?.value ? 'any' : volume}
        options={labelled<Volume | 'any'>(anyVolume ? ['any', ...VOLUMES] : VOLUMES)}
        onChange={(chosen) => {
          anyVolume?.onChange(chosen === 'any');
          if (chosen !== 'any') change({ volume: chosen });
        }}
      />
      <div className="fs-columns">
        <Switch
          label="Pairs fight at once"
          hint="Nobody waits for another pair’s round."
          value={simultaneous}
          onChange={(on) => change({ simultaneous: on })}
        />
        <Switch
          label="By the book"
          hint="No caps on Flair or carried Chi, and uses come back only with a new Doom."
          value={byTheBook}
          onChange={(on) => change({ byTheBook: on })}
        />
        {story && (
          <div>
            <Switch
              label="Edgy healing"
              hint="Only a little energy comes back between a level’s fights."
              value={edgy !== null}
              onChange={(on) => change({ edgy: on ? USUAL_EDGY_HEALING : null })}
            />
            {edgy !== null && (
              <Stepper
                label="Energy regained"
                value={edgy}
                min={1}
                max={30}
                onChange={(amount) => change({ edgy: amount })}
              />
            )}
          </div>
        )}
      </div>
    </>
  );
}
