import type { ReactNode } from 'react';
import { fingerprint } from '../../../../engine/random.ts';
import { suggestedLevel } from '../../../../games/final-stand/bots/index.ts';
import { nextEncounter, type Story } from '../../../../games/final-stand/model/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { Drafts, useDraft, useDrafts } from '../../../kit/drafts.tsx';
import { Opener } from '../../../kit/Opener.tsx';
import { uiRandom } from '../../../kit/seed.ts';
import { castingOf, encounterOf } from '../../gm/casting.ts';
import { EncounterEditor, freshLevel, LevelEditor } from '../../gm/LevelEditor.tsx';
import { useTroupe } from '../../gm/Opponents.tsx';
import { useTable } from '../../playback/handle.ts';
import { type DecisionOf, useAsking, useSuggestion } from '../asking.ts';
import { Prompt } from '../Prompt.tsx';
import { SceneEditor } from './SceneEditor.tsx';

interface DirectProps {
  decision: DecisionOf<'direct'>;
}

function NextFight({ seed, story }: { seed: string; story: Story }): ReactNode {
  const troupe = useTroupe();
  const { send } = useAsking();
  const [casting, setCasting] = useDraft('casting', castingOf(nextEncounter(story), seed));
  const drafts = useDrafts();
  const begin = async (): Promise<void> => {
    if (await send({ type: 'fight', encounter: encounterOf(casting, troupe.party.length, troupe.content) }))
      drafts.discard();
  };
  return (
    <>
      <EncounterEditor
        value={casting}
        troupe={troupe}
        onChange={(changed) => setCasting((now) => ({ ...now, ...changed }))}
      />
      <div className="row">
        <Button look="primary" data-default onClick={begin}>
          Start the fight
        </Button>
      </div>
    </>
  );
}

function NextStep({ decision: { noLevel, noFight, noDraft }, story }: DirectProps & { story: Story }): ReactNode {
  const table = useTable();
  const { send } = useAsking();
  const suggested = useSuggestion();

  const scene = suggested.type === 'scene' ? suggested.scene : null;

  if (!noFight) {
    // This fight of this level, whatever scenes and duels come before it.
    const fight = fingerprint(JSON.stringify([story.levelsPlayed, story.level]));
    return (
      <Prompt title={`Fight ${(story.level?.results.length ?? 0) + 1} of ${story.level?.plan.fights.length}`}>
        <Drafts name={fight}>
          <NextFight seed={fight} story={story} />
        </Drafts>
        <SceneEditor folded suggested={scene} />
      </Prompt>
    );
  }
  return (
    <Prompt title="What happens next?">
      <SceneEditor suggested={scene} primary={noLevel !== null} />
      <div className="row fs-onward">
        <Opener
          wide
          draft
          look={noLevel ? 'normal' : 'primary'}
          label="Plan a level"
          title="The next level"
          whyNot={noLevel}
        >
          {(done) => (
            <LevelEditor
              initial={() => suggestedLevel(table.view, story, uiRandom, table.content) ?? freshLevel(table)}
              deed="Begin the level"
              onDone={async (plan) => (await send({ type: 'level', plan })) && done()}
            />
          )}
        </Opener>
        {[...story.prepared.entries()].map(([place, plan]) => (
          <Button key={place} whyNot={noLevel} onClick={() => send({ type: 'level', plan })}>
            Begin “{plan.title}”
          </Button>
        ))}
        <Button whyNot={noDraft} tip="Ends the game session." onClick={() => send({ type: 'draft' })}>
          Call the draft
        </Button>
      </div>
    </Prompt>
  );
}

/** The GM says what comes next. The question is often the same twice running, so the suggestions follow the story's place. */
export function Direct({ decision }: DirectProps): ReactNode {
  const { story } = useTable().view;
  return (
    story && (
      <NextStep
        key={[story.levelsPlayed, story.level?.results.length, story.scenes].join()}
        decision={decision}
        story={story}
      />
    )
  );
}
