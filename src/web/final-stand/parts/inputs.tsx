import { type CSSProperties, type ReactNode, useId } from 'react';
import type { Picture } from '../../../engine/picture.ts';
import {
  BACKDROPS,
  type Backdrop,
  type FightKind,
  MAX_WORDS,
  SKILLS,
  type Skill,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/controls.tsx';
import { PicturePicker } from '../../pictures/PicturePicker.tsx';
import './parts.css';
import { capitalised } from '../../../engine/text/words.ts';
import { type Editable, type FieldProps, toggled } from '../../kit/fields.tsx';
import { PLACES } from '../art/places.ts';
import { Scenery } from '../art/Scenery.tsx';

/** A person's own text. With `rows`, it is a paragraph. */
export function Words(
  props: FieldProps<string> & { rows?: number; placeholder?: string | undefined; most?: number },
): ReactNode {
  const { label, value, onChange, rows, placeholder, most = MAX_WORDS } = props;
  const Input = rows ? 'textarea' : 'input';
  return (
    <Field label={label}>
      <Input
        className="fs-words"
        rows={rows}
        maxLength={most}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

/** What only the GM will read. */
export function NotesField(props: FieldProps<string> & { most?: number }): ReactNode {
  return (
    <div className="fs-secret">
      <Words rows={2} placeholder="No player sees these." {...props} />
    </div>
  );
}

export interface Tile<T> {
  value: T;
  label: string;
  picture?: ReactNode;
  note?: ReactNode;
  taken?: boolean;
}

/** One of several things, each shown as a picture. `width` is the least that a tile needs. */
export function Tiles<T extends string>(
  props: FieldProps<T> & { tiles: readonly Tile<T>[]; width?: string },
): ReactNode {
  const { label, value, onChange, tiles, width } = props;
  const name = useId();
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      <div className="fs-tiles" style={{ '--tile': width } as CSSProperties}>
        {tiles.map((tile) => (
          <label key={tile.value} className="fs-tile">
            {tile.picture}
            <strong>{tile.label}</strong>
            {tile.note && <small>{tile.note}</small>}
            <input
              type="radio"
              name={name}
              disabled={tile.taken}
              checked={tile.value === value}
              onChange={() => onChange(tile.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SkillPicker({ label, value, onChange }: FieldProps<Skill[]>): ReactNode {
  return (
    <fieldset className="fs-boosts">
      <legend className="field-label">{label}</legend>
      {SKILLS.map((skill) => (
        <Button
          key={skill}
          small
          className="fs-chip"
          aria-pressed={value.includes(skill)}
          onClick={() => onChange(toggled(value, skill))}
        >
          {skill}
        </Button>
      ))}
    </fieldset>
  );
}

/** Each value as an option of a `Segmented` or a `Choose`, under the name given for it or else its own. */
export function labelled<T extends string>(
  values: readonly T[],
  names?: Record<NoInfer<T>, string>,
): { value: T; label: string }[] {
  return values.map((value) => ({ value, label: names?.[value] ?? capitalised(value) }));
}

export const FIGHT_NAMES: Record<FightKind, string> = {
  normal: 'Normal',
  major: 'Major',
  duel: 'Official duel',
  casual: 'Casual duel',
  sparring: 'Sparring',
};

interface PlacePickerProps extends Editable<Backdrop> {
  picture?: Picture | undefined;
  /** Given this, a picture of one's own can be shown in place of the drawing. */
  onPicture?(picture: Picture | undefined): void;
}

/** A place, chosen by its drawing. */
export function PlacePicker({ picture, onPicture, ...props }: PlacePickerProps): ReactNode {
  const tiles = BACKDROPS.map((backdrop) => ({
    value: backdrop,
    label: PLACES[backdrop].title,
    picture: (
      <svg className="fs-pinup" viewBox="-480 0 960 420" aria-hidden="true">
        <Scenery backdrop={backdrop} />
      </svg>
    ),
  }));
  return (
    <>
      <Tiles label="Place" width="max(4.5rem, 11.5%)" tiles={tiles} {...props} />
      {onPicture && <PicturePicker label="Backdrop" use="backdrop" value={picture} onChange={onPicture} />}
      {picture && <small className="muted">The picture is shown, and the narrator still describes the place.</small>}
    </>
  );
}
