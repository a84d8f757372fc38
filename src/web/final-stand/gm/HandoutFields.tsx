import type { ReactNode } from 'react';
import { type ActionOf, type Handout, MAX_NAME, partyOf } from '../../../games/final-stand/model/index.ts';
import { Segmented } from '../../kit/controls.tsx';
import { PicturePicker } from '../../pictures/PicturePicker.tsx';
import { Words } from '../parts/inputs.tsx';
import { useTable } from '../playback/handle.ts';

/** All of a handout but its title. */
export function HandoutFields({
  value,
  onChange,
}: {
  value: Handout;
  onChange(changed: Partial<Handout>): void;
}): ReactNode {
  return (
    <>
      <Words label="What it says" rows={3} value={value.text} onChange={(text) => onChange({ text })} />
      <PicturePicker
        label="Its picture"
        use="handout"
        value={value.picture}
        onChange={(picture) => onChange({ picture })}
      />
    </>
  );
}

type Showing = ActionOf<'show'>;

/** A handout that is about to be shown, and to whom. */
export function ShowingFields({
  value: { handout, to },
  update,
}: {
  value: Showing;
  update(change: (now: Showing) => Showing): void;
}): ReactNode {
  const party = partyOf(useTable().view);
  const change = (changed: Partial<Handout>): void =>
    update((now) => ({ ...now, handout: { ...now.handout, ...changed } }));
  return (
    <>
      <Words label="Its title" most={MAX_NAME} value={handout.title} onChange={(title) => change({ title })} />
      <HandoutFields value={handout} onChange={change} />
      {party.length > 1 && (
        <Segmented
          label="Who sees it"
          value={to ?? ''}
          options={[
            { value: '', label: 'Everyone' },
            ...party.map(({ seat, sheet }) => ({ value: seat, label: sheet.name })),
          ]}
          onChange={(seat) => update((now) => ({ ...now, to: seat || undefined }))}
        />
      )}
    </>
  );
}
