import type { ReactNode } from 'react';
import { MAX_WOUNDS, type Markers, type Unit } from '../../../games/last-stand/model/unit.ts';
import { Button } from '../../kit/Button.tsx';
import { Stepper } from '../../kit/controls.tsx';

const MARKERS = { stunned: 'Stunned', frozen: 'Frozen', hunkered: 'Hunkered', guarding: 'On guard' } as const;

interface MarkerControlsProps {
  unit: Unit;
  onChange(markers: Markers): void;
  /** More toggles, in the same row. */
  children?: ReactNode;
}

/** A unit's wounds and other markers, to be set by hand. */
export function MarkerControls({ unit, onChange, children }: MarkerControlsProps): ReactNode {
  return (
    <>
      <Stepper
        label="Wounds"
        value={unit.wounds}
        min={0}
        max={MAX_WOUNDS}
        onChange={(wounds) => onChange({ wounds })}
      />
      <div className="ls-chips">
        {(['stunned', 'frozen', 'hunkered', 'guarding'] as const).map((marker) => (
          <Button key={marker} small aria-pressed={unit[marker]} onClick={() => onChange({ [marker]: !unit[marker] })}>
            {MARKERS[marker]}
          </Button>
        ))}
        {children}
      </div>
    </>
  );
}
