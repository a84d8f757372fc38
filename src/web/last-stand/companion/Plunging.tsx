import dice from 'icon:rolling-dices';
import type { ReactNode } from 'react';
import { counted, percent } from '../../../engine/text/words.ts';
import { NEAR } from '../../../games/last-stand/advice/index.ts';
import {
  LONGEST_JUMP,
  MAX_FALL,
  nearnessMattersTo,
  type Plunge,
  STRIDE,
  stakesOfPlunge,
  whyNotPlunge,
} from '../../../games/last-stand/companion/index.ts';
import { INCH, MAX_HEIGHT, MIN_HEIGHT } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Stepper } from '../../kit/controls.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { UnitChips } from '../units/controls.tsx';
import type { UnitDialogProps } from './dialogs.tsx';
import { measured } from './lengths.tsx';

const HOWS: Record<Plunge['how'], { label: string; roll: string }> = {
  drop: { label: 'Drop', roll: 'Roll for the drop' },
  jump: { label: 'Jump', roll: 'Roll for the jump' },
  fall: { label: 'Pushed off', roll: 'Roll for the fall' },
};

interface Measures {
  how?: Plunge['how'];
  height: number;
  gap: number;
  near: string[];
}

function lengthOf(inches: number): string {
  return measured(inches * INCH);
}

/** A unit at an edge: it drops, jumps or has been pushed off. */
export function Plunging({ table: { view }, take, unit, onClose }: UnitDialogProps): ReactNode {
  const [measures, setMeasures, discard] = useDraft<Measures>('plunge', { height: 3, gap: 2, near: [] });
  const measure = (more: Partial<Measures>): void => setMeasures({ ...measures, ...more });
  const hows = (['drop', 'jump', 'fall'] as const).filter((how) => !whyNotPlunge(unit, how));
  const how = hows.find((open) => open === measures.how) ?? hows[0] ?? 'fall';
  const highest = how === 'drop' ? MAX_HEIGHT : MAX_FALL;
  const height = Math.min(highest, measures.height);
  const { gap, near } = measures;
  const shared = { type: 'plunge', unit: unit.id, height, near } as const;
  const plunge: Plunge = how === 'jump' ? { ...shared, how, gap: gap * INCH } : { ...shared, how };
  const { roll, hits } = stakesOfPlunge(plunge);

  return (
    <Dialog title={`${unit.name} at the edge`} onClose={onClose}>
      {hows.length > 1 && (
        <Segmented
          label="What it does"
          unlabelled
          value={how}
          onChange={(chosen) => measure({ how: chosen })}
          options={hows.map((value) => ({ value, label: HOWS[value].label }))}
        />
      )}
      <div className="ls-pair">
        {how === 'jump' && (
          <Stepper
            label="Gap"
            format={lengthOf}
            value={gap}
            min={1.5}
            max={LONGEST_JUMP / INCH}
            step={0.5}
            onChange={(to) => measure({ gap: to })}
          />
        )}
        <Stepper
          label="Height"
          format={lengthOf}
          value={height}
          min={MIN_HEIGHT}
          max={highest}
          onChange={(to) => measure({ height: to })}
        />
      </div>
      {nearnessMattersTo(view, unit) && (
        <UnitChips
          question={`Who is within ${measured(NEAR)} of the foot?`}
          units={view.units.filter((other) => other !== unit)}
          picked={near}
          onChange={(picked) => measure({ near: picked })}
        />
      )}
      <p role="status">
        {roll && (
          <>
            A {how} of {measured(roll.length)} takes 3+ on {counted(roll.dice, 'die', 'dice')}:{' '}
            <strong>{percent(roll.chance)}</strong> to land and move on.{' '}
          </>
        )}
        A fall of {lengthOf(height)} is {counted(hits, 'hit')}, and the model is put down stunned within {lengthOf(2)}{' '}
        of the foot.
      </p>
      <p className="ls-facts">
        Round down. A gap of up to {measured(STRIDE)} needs no roll, nor does an edge lower than {lengthOf(MIN_HEIGHT)}.
      </p>
      <Button
        look="primary"
        icon={dice}
        onClick={async () => {
          onClose();
          if (await take(plunge)) discard();
        }}
      >
        {HOWS[how].roll}
      </Button>
    </Dialog>
  );
}
