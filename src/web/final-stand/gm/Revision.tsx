import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { fingerprint } from '../../../engine/random.ts';
import { whyNotScene } from '../../../games/final-stand/advice/index.ts';
import {
  type Action,
  type ActionOf,
  nextEncounter,
  type Story,
  whyNotHandout,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { useTable } from '../playback/handle.ts';
import { castingOf, encounterOf } from './casting.ts';
import { ShowingFields } from './HandoutFields.tsx';
import { EncounterEditor, LevelFields } from './LevelEditor.tsx';
import { useTroupe } from './Opponents.tsx';
import { SceneFields } from './SceneFields.tsx';

const REVISABLE = ['scene', 'level', 'show', 'fight'] as const;
type Revisable = ActionOf<(typeof REVISABLE)[number]>;

export function isRevisable(action: Action): action is Revisable {
  return REVISABLE.some((type) => type === action.type);
}

export const DEEDS = {
  scene: 'Set the scene',
  level: 'Begin the level',
  show: 'Show it',
  fight: 'Start the fight',
  draft: 'Call the draft',
};

interface RevisionProps<Of> {
  action: Of;
  onPlay(action: Of): unknown;
}

function whyNot(action: Exclude<Revisable, { type: 'fight' }>): string | false | null {
  if (action.type === 'scene') return whyNotScene(action.scene);
  if (action.type === 'level') return null;
  return action.handout.title.trim() ? whyNotHandout(action.handout) : 'A handout needs a title.';
}

/** Something that the GM is about to play, open to any change. The adventure stays as it was written. */
export function Revision({ action, onPlay }: RevisionProps<Revisable>): ReactNode {
  return action.type === 'fight' ? (
    <FightRevision action={action} onPlay={onPlay} />
  ) : (
    <TextRevision action={action} onPlay={onPlay} />
  );
}

function TextRevision({ action: written, onPlay }: RevisionProps<Exclude<Revisable, { type: 'fight' }>>): ReactNode {
  const { view } = useTable();
  const { party } = useTroupe();
  const [action, set] = useDraft('revision', written);
  return (
    <>
      {action.type === 'scene' && (
        <SceneFields
          value={action.scene}
          party={party}
          inLevel={view.story?.phase === 'level'}
          onChange={(changed) =>
            set((now) => (now.type === 'scene' ? { ...now, scene: { ...now.scene, ...changed } } : now))
          }
        />
      )}
      {action.type === 'level' && (
        <LevelFields
          value={action.plan}
          untitled
          onChange={(changed) =>
            set((now) => (now.type === 'level' ? { ...now, plan: { ...now.plan, ...changed } } : now))
          }
        />
      )}
      {action.type === 'show' && (
        <ShowingFields value={action} update={(change) => set((now) => (now.type === 'show' ? change(now) : now))} />
      )}
      <div className="row">
        <Button look="primary" whyNot={whyNot(action)} onClick={() => onPlay(action)}>
          {DEEDS[action.type]}
        </Button>
      </div>
    </>
  );
}

/** Tells this fight of this level from all others, whatever scenes and duels come before it. */
export function fightKey({ levelsPlayed, level }: Story): string {
  return fingerprint(JSON.stringify([levelsPlayed, level]));
}

function FightRevision({ action, onPlay }: RevisionProps<ActionOf<'fight'>>): ReactNode {
  const troupe = useTroupe();
  const { view } = useTable();
  const story = must(view.story);
  const { encounter = nextEncounter(story) } = action;
  const [casting, setCasting] = useDraft('casting', castingOf(encounter, fightKey(story)));
  return (
    <>
      <EncounterEditor
        value={casting}
        troupe={troupe}
        onChange={(changed) => setCasting((now) => ({ ...now, ...changed }))}
      />
      {view.adventure && action.cue === undefined && (
        <Switch
          label="An extra fight"
          hint={
            casting.added
              ? 'It does not count toward the level.'
              : 'Otherwise it takes the place of the next that is written.'
          }
          value={casting.added ?? false}
          onChange={(added) => setCasting({ ...casting, added })}
        />
      )}
      <div className="row">
        <Button
          look="primary"
          data-default
          onClick={() => onPlay({ ...action, encounter: encounterOf(casting, troupe.party.length, troupe.content) })}
        >
          {DEEDS.fight}
        </Button>
      </div>
    </>
  );
}
