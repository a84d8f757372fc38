import type { ReactNode } from 'react';
import { clamp } from '../../../engine/clamp.ts';
import {
  BOARD_SIZE,
  INCH,
  MAT_WIDTHS,
  type Mat,
  type Point,
  USUAL_LIE,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { type Editable, NumberField } from '../../kit/fields.tsx';
import { PicturePicker } from '../../pictures/PicturePicker.tsx';
import { usePicture } from '../../pictures/usePicture.ts';

const STEP = INCH / 2;
const NUDGES: [sign: string, label: string, by: Point][] = [
  ['←', 'Slide the mat left', { x: -STEP, y: 0 }],
  ['↑', 'Slide the mat up', { x: 0, y: -STEP }],
  ['↓', 'Slide the mat down', { x: 0, y: STEP }],
  ['→', 'Slide the mat right', { x: STEP, y: 0 }],
];

/** It stops where it would be slid off the table. */
export function slid(mat: Mat, by: Point): Mat {
  const reach = Math.floor(mat.width / 2);
  const along = (axis: keyof Point): number =>
    clamp(Math.round(mat.centre[axis] + by[axis]), INCH - reach, BOARD_SIZE - INCH + reach);
  return { ...mat, centre: { x: along('x'), y: along('y') } };
}

function resized(mat: Mat, inches: number): Mat {
  const width = Math.round(clamp(inches, MAT_WIDTHS.least, MAT_WIDTHS.most) * INCH);
  return slid({ ...mat, width }, { x: 0, y: 0 });
}

/** A picture's width over its height. */
async function shapeOf(url: string): Promise<number> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image.naturalWidth / image.naturalHeight;
}

/** Chooses a mat, and sets its scale and its place without a pointer. */
export function MatTools({ value: mat, onChange }: Editable<Mat | undefined>): ReactNode {
  return (
    <>
      <PicturePicker
        label="Mat"
        use="mat"
        value={mat?.picture}
        onChange={(picture) => onChange(picture && { ...USUAL_LIE, ...mat, picture })}
      />
      {mat && <Lie value={mat} onChange={onChange} />}
    </>
  );
}

function Lie({ value: mat, onChange }: Editable<Mat>): ReactNode {
  const url = usePicture(mat.picture);
  const { painted = false, ...unpainted } = mat;
  const centred = (label: string, pick: (...widths: number[]) => number): ReactNode =>
    url && (
      <Button
        small
        onClick={async () =>
          onChange(resized({ ...mat, ...USUAL_LIE }, (BOARD_SIZE / INCH) * pick(1, await shapeOf(url))))
        }
      >
        {label}
      </Button>
    );
  return (
    <>
      <NumberField
        fractions
        label="Width, in inches or squares"
        value={mat.width / INCH}
        min={MAT_WIDTHS.least}
        max={MAT_WIDTHS.most}
        onChange={(inches) => onChange(resized(mat, inches))}
      />
      <small className="muted">
        If the picture has a grid, count its squares across: each becomes an inch, as wide as a base. The table is{' '}
        {BOARD_SIZE / INCH} inches.
      </small>
      <div className="ls-chips">
        {centred('Cover the table', Math.max)}
        {centred('Show all of it', Math.min)}
      </div>
      <div className="ls-chips">
        {NUDGES.map(([sign, label, by]) => (
          <Button key={label} small aria-label={label} tip={label} onClick={() => onChange(slid(mat, by))}>
            {sign}
          </Button>
        ))}
      </div>
      <Switch
        label="Paint the pieces on it"
        hint="For a picture of bare ground. Otherwise pieces are outlines, to fit to what it shows."
        value={painted}
        onChange={(on) => onChange(on ? { ...mat, painted: true } : unpainted)}
      />
    </>
  );
}

/** An inch grid to match a picture's own against. */
export function InchGrid(): ReactNode {
  const lines = Array.from({ length: BOARD_SIZE / INCH + 1 }, (_, inch) => inch * INCH);
  return <path className="ls-inches" d={lines.map((at) => `M${at} 0V${BOARD_SIZE}M0 ${at}H${BOARD_SIZE}`).join('')} />;
}
