/** The wardrobe's controls. Each offers the options for one part of a costume. */

import { type ReactNode, useId } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import { type Costume, MAX_ORNAMENTS } from '../../../games/final-stand/model/index.ts';
import { toggled } from '../../kit/fields.tsx';
import { type Likeness, outfitOf } from '../art/outfit.ts';
import { Tiles } from '../parts/inputs.tsx';
import { Pinup, Portrait } from '../parts/Portrait.tsx';

export interface Fitting {
  model: Likeness;
  /** All that the model has on. */
  worn: Costume;
  onWear(costume: Costume): void;
}

interface PartProps<Part extends keyof Costume> extends Fitting {
  part: Part;
  label: string;
}

type Choice<Part extends keyof Costume> = NonNullable<Costume[Part]>;

/** A hat would hide the hair and the face that are being chosen. */
function Sample({ model, worn, change, closeUp }: Fitting & { change: Costume; closeUp: boolean }): ReactNode {
  if (!closeUp) return <Pinup of={{ ...model, costume: { ...worn, ...change } }} />;
  return <Portrait of={{ ...model, costume: { ...worn, headgear: 'none', ...change } }} />;
}

/** One of several, each tried on. */
export function Rail<Part extends 'build' | 'hair' | 'headgear' | 'cut' | 'carries'>(
  props: PartProps<Part> & { options: readonly Choice<Part>[]; closeUp?: boolean },
): ReactNode {
  const { part, label, options, closeUp = false, worn, onWear } = props;
  const tiles = options.map((option) => ({
    value: option,
    label: capitalised(option),
    picture: <Sample {...props} closeUp={closeUp} change={{ [part]: option }} />,
  }));
  return (
    <Tiles<string>
      label={label}
      value={worn[part] ?? ''}
      tiles={tiles}
      onChange={(option) => onWear({ ...worn, [part]: option })}
    />
  );
}

/** A few of several. They are kept in the order of the options, in which each is drawn well over the last. */
export function Ornaments<Part extends 'face' | 'wears'>(
  props: PartProps<Part> & { options: readonly Choice<Part>[number][]; closeUp?: boolean },
): ReactNode {
  const { part, label, options, closeUp = false, worn, onWear } = props;
  const held: readonly string[] = worn[part] ?? [];
  const toggle = (option: string): void =>
    onWear({ ...worn, [part]: options.filter((each) => toggled(held, option).includes(each)) });
  return (
    <fieldset className="field">
      <legend className="field-label">
        {label}, up to {MAX_ORNAMENTS}
      </legend>
      <div className="fs-tiles">
        {options.map((option) => (
          <label key={option} className="fs-tile">
            <Sample {...props} closeUp={closeUp} change={{ [part]: [option] }} />
            <strong>{capitalised(option)}</strong>
            <input
              type="checkbox"
              checked={held.includes(option)}
              disabled={held.length >= MAX_ORNAMENTS && !held.includes(option)}
              onChange={() => toggle(option)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type Dyed = 'coat' | 'trim' | 'trousers';

/** A colour. With `byStyle`, the first is the one that the model's style gives. */
export function Swatches(
  props: { colours: Record<string, string> } & (
    | (PartProps<'skin' | 'hairColour'> & { byStyle?: never })
    | (PartProps<Dyed> & { byStyle: true })
  ),
): ReactNode {
  const { part, label, colours, model, worn, onWear } = props;
  const group = useId();
  const { [part]: chosen, ...undyed } = worn;
  const swatch = (name: string, colour: string, dye?: string): ReactNode => (
    <input
      key={name}
      type="radio"
      name={group}
      aria-label={name}
      title={name}
      style={{ background: colour }}
      checked={dye === chosen}
      onChange={() => onWear(dye ? { ...worn, [part]: dye } : undyed)}
    />
  );
  const usual = props.byStyle && model.style && outfitOf({ ...model, costume: undyed })[props.part];
  return (
    <fieldset className="field">
      <legend className="field-label">
        {label}: {chosen ?? 'the usual'}
      </legend>
      <div className="fs-swatches">
        {usual && swatch('The usual', usual)}
        {Object.entries(colours).map(([dye, colour]) => swatch(capitalised(dye), colour, dye))}
      </div>
    </fieldset>
  );
}
