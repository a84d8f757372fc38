import type { ReactNode } from 'react';
import { unusedName } from '../../../engine/text/words.ts';
import {
  type Adventure,
  appearanceOf,
  type CastMember,
  dressed,
  fightersOf,
  MAX_CAST,
  MAX_NAME,
  type Sheet,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { MANNERS } from '../art/manners.ts';
import { OpponentMakers, type Troupe } from '../gm/Opponents.tsx';
import { NotesField, Words } from '../parts/inputs.tsx';
import { Pinup } from '../parts/Portrait.tsx';
import { EditButton } from '../sheets/SheetEditor.tsx';
import { LookButton } from '../sheets/Wardrobe.tsx';
import { type Editing, itemsOf, partOf, setterOf } from './editing.ts';
import { AddButton, RemoveButton } from './lists.tsx';
import { NameField } from './NameField.tsx';
import { likenessOf } from './Poster.tsx';
import { withMemberRenamed } from './renaming.ts';

export function Cast({ adventure, troupe }: { adventure: Editing<Adventure>; troupe: Troupe }): ReactNode {
  const cast = partOf(adventure, 'cast');
  const names = cast.value.map(({ name }) => name);
  return (
    <>
      <p className="muted">
        Whoever the party may meet. Any of them can speak in a scene, and those with a sheet can fight.
      </p>
      {[...itemsOf(cast).entries()].map(([place, member]) => {
        const { name, entrance, notes } = member.value;
        const set = setterOf(member);
        const likeness = likenessOf(member.value);
        return (
          <section key={place} className="panel fs-removable" aria-label={name}>
            <div className="fs-member">
              <div className="fs-member-look">
                <Pinup of={likeness} pose={MANNERS.stand} />
                <LookButton
                  of={likeness}
                  onChange={(appearance) =>
                    member.update((now) => dressed({ ...now, sheet: now.sheet && dressed(now.sheet, {}) }, appearance))
                  }
                />
              </div>
              <div className="stack">
                <NameField
                  label="Name"
                  value={name}
                  others={names.toSpliced(place, 1)}
                  onChange={(given) => adventure.update((now) => withMemberRenamed(now, place, given))}
                />
                <div className="fs-columns">
                  <Words
                    label="Read out as they enter"
                    rows={2}
                    value={entrance}
                    onChange={(text) => set({ entrance: text })}
                  />
                  <NotesField label="Notes on them" value={notes} onChange={(text) => set({ notes: text })} />
                </div>
                <FightingSheet member={member} troupe={troupe} />
              </div>
            </div>
            <RemoveButton list={cast} place={place} name={name} />
          </section>
        );
      })}
      <div className="row">
        <AddButton
          list={cast}
          most={MAX_CAST}
          make={() => ({ name: unusedName('A stranger', names, MAX_NAME), entrance: '', notes: '' })}
        >
          Add someone
        </AddButton>
      </div>
    </>
  );
}

function FightingSheet({ member, troupe }: { member: Editing<CastMember>; troupe: Troupe }): ReactNode {
  const { name } = member.value;
  const set = setterOf(member);
  const [sheet] = fightersOf([member.value]);
  if (!sheet) {
    return (
      <div className="row">
        <Opener small label="Give them a sheet" title={`${name} fights as`}>
          {() => (
            <OpponentMakers
              {...troupe}
              bench={[]}
              others={[]}
              onMake={(made) => set({ sheet: dressed({ ...made, name }, {}) })}
            />
          )}
        </Opener>
      </div>
    );
  }
  const edit = (edited: Sheet): boolean => {
    member.update((now) => dressed({ ...now, sheet: dressed({ ...edited, name }, {}) }, appearanceOf(edited)));
    return true;
  };
  const disarm = (): void => {
    set({ sheet: undefined });
    offerUndo(`${name} no longer fights.`, () => set({ sheet: member.value.sheet }));
  };
  return (
    <div className="row">
      <span>
        Fights as a {sheet.rank} with {sheet.energy} energy and {sheet.action} action.
      </span>
      <EditButton sheet={sheet} content={troupe.content} onChange={edit} />
      <Button small look="quiet" onClick={disarm}>
        Take the sheet away
      </Button>
    </div>
  );
}
