import type { ReactNode } from 'react';
import { unusedName } from '../../../engine/text/words.ts';
import { type Adventure, type Handout, MAX_HANDOUTS, MAX_NAME } from '../../../games/final-stand/model/index.ts';
import { HandoutFields } from '../gm/HandoutFields.tsx';
import { HandoutSheet } from '../story/HandoutSheet.tsx';
import { type Editing, itemsOf, partOf, setterOf } from './editing.ts';
import { AddButton, RemoveButton } from './lists.tsx';
import { NameField } from './NameField.tsx';
import { withHandoutRenamed } from './renaming.ts';

export function freshHandout(others: readonly Handout[]): Handout {
  return {
    title: unusedName(
      'A letter',
      others.map(({ title }) => title),
      MAX_NAME,
    ),
    text: '',
  };
}

/** One of the adventure's handouts, beside what the players will see of it. */
export function WrittenHandout({ adventure, place }: { adventure: Editing<Adventure>; place: number }): ReactNode {
  const handouts = partOf(adventure, 'handouts');
  const handout = itemsOf(handouts)[place];
  if (!handout) return null;
  return (
    <div className="fs-columns">
      <div className="stack">
        <NameField
          label="Its title"
          value={handout.value.title}
          others={handouts.value.toSpliced(place, 1).map(({ title }) => title)}
          onChange={(title) => adventure.update((now) => withHandoutRenamed(now, place, title))}
        />
        <HandoutFields value={handout.value} onChange={setterOf(handout)} />
      </div>
      <HandoutSheet handout={handout.value} />
    </div>
  );
}

export function Handouts({ adventure }: { adventure: Editing<Adventure> }): ReactNode {
  const handouts = partOf(adventure, 'handouts');
  return (
    <>
      <p className="muted">
        A letter, a map, a face on a poster. No player sees one until you show it, as a step or at any time.
      </p>
      {[...handouts.value.entries()].map(([place, { title }]) => (
        <section key={place} className="panel fs-removable" aria-label={title}>
          <WrittenHandout adventure={adventure} place={place} />
          <RemoveButton list={handouts} place={place} name={title} />
        </section>
      ))}
      <div className="row">
        <AddButton list={handouts} most={MAX_HANDOUTS} make={() => freshHandout(handouts.value)}>
          Add a handout
        </AddButton>
      </div>
    </>
  );
}
