import { type CSSProperties, type ReactNode, useId } from 'react';
import { MAX_WORDS } from '../../../games/final-stand/model/bounds.ts';
import { Field } from '../../kit/controls.tsx';

interface InputProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** A person's own text. With `rows`, it is a paragraph. */
export function Words(props: InputProps<string> & { rows?: number; placeholder?: string | undefined; most?: number }): ReactNode {
  const { label, value, onChange, rows, placeholder, most = MAX_WORDS } = props;
  const Input = rows ? 'textarea' : 'input';
  return (
    <Field label={label}>
      <Input className="fs-words" rows={rows} maxLength={most} placeholder={placeholder} value={value} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

/** One of too many options to show at once. */
export function Choose<T extends string>(props: InputProps<T> & { options: readonly { value: T; label: string }[] }): ReactNode {
  const { label, value, onChange, options } = props;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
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
export function Tiles<T extends string>(props: InputProps<T> & { tiles: readonly Tile<T>[]; width?: string }): ReactNode {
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
            <input type="radio" name={name} disabled={tile.taken} checked={tile.value === value} onChange={() => onChange(tile.value)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
