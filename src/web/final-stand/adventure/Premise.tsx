import type { ReactNode } from 'react';
import {
  type Adventure,
  MAX_NAME,
  MAX_NOTES,
  MAX_OFFERED_REWARDS,
  MAX_TIE_INS,
  VOLUMES,
} from '../../../games/final-stand/model/index.ts';
import { Segmented } from '../../kit/controls.tsx';
import { labelled, NotesField, Words } from '../parts/inputs.tsx';
import { RewardFields, USUAL_REWARD } from '../prompts/story/rewards.tsx';
import { DoomFields } from '../setup/DoomFields.tsx';
import { type Editing, itemsOf, partOf, setterOf } from './editing.ts';
import { AddButton, RemoveButton } from './lists.tsx';

type TieIns = NonNullable<Adventure['doom']['tieIns']>;

/** The Doom, and all else that opens the game session. */
export function Premise({ adventure }: { adventure: Editing<Adventure> }): ReactNode {
  const { volume, notes } = adventure.value;
  const set = setterOf(adventure);
  const doom = partOf(adventure, 'doom');
  const rewards = partOf(adventure, 'rewards');
  const tieIns: Editing<TieIns> = {
    value: doom.value.tieIns ?? [],
    update: (change) => partOf(doom, 'tieIns').update((now = []) => change(now)),
  };
  return (
    <>
      <DoomFields value={doom.value} onChange={setterOf(doom)} />
      <NotesField
        label="Notes on the whole adventure"
        most={MAX_NOTES}
        value={notes}
        onChange={(text) => set({ notes: text })}
      />
      <Segmented
        label="Volume"
        value={volume ?? 'any'}
        options={labelled(['any', ...VOLUMES] as const)}
        onChange={(chosen) => set({ volume: chosen === 'any' ? undefined : chosen })}
      />
      <h3>Tie-ins to offer the players</h3>
      {[...itemsOf(tieIns).entries()].map(([place, tieIn]) => (
        <div key={place} className="fs-inline">
          <Words
            label={`Tie-in ${place + 1}`}
            rows={2}
            value={tieIn.value.text}
            onChange={(text) => setterOf(tieIn)({ text })}
          />
          <Words
            label="Who it is about"
            most={MAX_NAME}
            value={tieIn.value.name ?? ''}
            onChange={(name) => setterOf(tieIn)({ name: name.trim() ? name : undefined })}
          />
          <RemoveButton list={tieIns} place={place} name={`Tie-in ${place + 1}`} />
        </div>
      ))}
      <div className="row">
        <AddButton list={tieIns} most={MAX_TIE_INS} make={() => ({ text: '' })}>
          Add a tie-in
        </AddButton>
      </div>
      <h3>Rewards for the GM to put up</h3>
      {[...itemsOf(rewards).entries()].map(([place, reward]) => (
        <div key={place} className="fs-inline">
          <RewardFields value={reward.value} mayPenalise onChange={setterOf(reward)} />
          <RemoveButton list={rewards} place={place} name={`Reward ${place + 1}`} />
        </div>
      ))}
      <div className="row">
        <AddButton list={rewards} most={MAX_OFFERED_REWARDS} make={() => USUAL_REWARD}>
          Add a reward
        </AddButton>
      </div>
    </>
  );
}
