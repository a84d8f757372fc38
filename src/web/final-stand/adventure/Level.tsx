import type { ReactNode } from 'react';
import { type AdventureLevel, MAX_TWISTS, VERDICTS, type Verdict } from '../../../games/final-stand/model/index.ts';
import { LevelFields } from '../gm/LevelEditor.tsx';
import { NotesField, Words } from '../parts/inputs.tsx';
import { type Editing, itemsOf, partOf, setterOf } from './editing.ts';
import { AddButton, RemoveButton } from './lists.tsx';

const VERDICT_NAMES: Record<Verdict, string> = {
  players: 'If the players win',
  gm: 'If the GM wins',
  even: 'If it is even',
};

/** `children` are its steps. */
export function Level({ level, children }: { level: Editing<AdventureLevel>; children: ReactNode }): ReactNode {
  const set = setterOf(level);
  return (
    <>
      <LevelFields value={level.value} onChange={set} />
      <NotesField label="Notes on this level" value={level.value.notes} onChange={(notes) => set({ notes })} />
      <h3>What happens</h3>
      {children}
      <h3>Twists to end it with</h3>
      <div className="fs-columns">
        {VERDICTS.map((verdict) => (
          <Twists key={verdict} label={VERDICT_NAMES[verdict]} twists={partOf(partOf(level, 'twists'), verdict)} />
        ))}
      </div>
    </>
  );
}

function Twists({ label, twists }: { label: string; twists: Editing<string[]> }): ReactNode {
  return (
    <fieldset className="stack">
      <legend>
        <strong>{label}</strong>
      </legend>
      {[...itemsOf(twists).entries()].map(([place, { value, update }]) => (
        <div key={place} className="fs-removable">
          <Words label={`Twist ${place + 1}`} rows={2} value={value} onChange={(text) => update(() => text)} />
          <RemoveButton list={twists} place={place} name={`Twist ${place + 1}`} />
        </div>
      ))}
      <div className="row">
        <AddButton list={twists} most={MAX_TWISTS} make={() => ''}>
          Add a twist
        </AddButton>
      </div>
    </fieldset>
  );
}
