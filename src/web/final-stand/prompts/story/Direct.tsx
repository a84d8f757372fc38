import type { ReactNode } from 'react';
import { whyNotCue } from '../../../../games/final-stand/advice/index.ts';
import { suggestedLevel } from '../../../../games/final-stand/bots/index.ts';
import { nextCue, partyOf, type Scene, type Story } from '../../../../games/final-stand/model/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { Switch } from '../../../kit/controls.tsx';
import { Drafts, useDraft, useDrafts } from '../../../kit/drafts.tsx';
import { Opener } from '../../../kit/Opener.tsx';
import { uiRandom } from '../../../kit/seed.ts';
import { billingOf } from '../../adventure/Billed.tsx';
import { freshLevel, LevelEditor } from '../../gm/LevelEditor.tsx';
import { fightKey, Revision } from '../../gm/Revision.tsx';
import { progressOf, TurnButtons } from '../../gm/RunningOrder.tsx';
import { ifOfType, useTable } from '../../playback/handle.ts';
import { type DecisionOf, useAsking, useSuggestion } from '../asking.ts';
import { Prompt } from '../Prompt.tsx';
import { NextCue } from './NextCue.tsx';
import { SceneEditor } from './SceneEditor.tsx';

interface DirectProps {
  decision: DecisionOf<'direct'>;
}

function NextFight(): ReactNode {
  const { send } = useAsking();
  const drafts = useDrafts();
  return <Revision action={{ type: 'fight' }} onPlay={async (action) => (await send(action)) && drafts.discard()} />;
}

/** All that a GM can make up on the spot. `scene` is a suggestion. */
function OwnStep({
  decision: { noLevel, noFight, noDraft },
  story,
  scene,
}: DirectProps & { story: Story; scene: Scene | null }): ReactNode {
  const table = useTable();
  const { send } = useAsking();
  if (!noFight) {
    return (
      <>
        <Drafts name={fightKey(story)}>
          <NextFight />
        </Drafts>
        <SceneEditor folded suggested={scene} />
      </>
    );
  }
  return (
    <>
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
              initial={() =>
                (!table.view.adventure && suggestedLevel(table.view, story, uiRandom, table.content)) ||
                freshLevel(table)
              }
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
    </>
  );
}

function Improvising({ decision, story }: DirectProps & { story: Story }): ReactNode {
  const suggested = ifOfType('scene', useSuggestion());
  const fight = `Fight ${(story.level?.results.length ?? 0) + 1} of ${story.level?.plan.fights.length}`;
  return (
    <Prompt title={decision.noFight ? 'What happens next?' : fight}>
      <OwnStep decision={decision} story={story} scene={suggested?.scene ?? null} />
    </Prompt>
  );
}

/** The adventure's next step comes first. The GM's own choices are unfolded where it cannot be played yet. */
function Following({ decision, story }: DirectProps & { story: Story }): ReactNode {
  const { view } = useTable();
  const cue = nextCue(view);
  const stuck = !cue || whyNotCue(view, cue) !== null;
  const [departing, setDeparting] = useDraft(
    `departing ${story.levelsPlayed} ${story.level?.results.length} ${story.scenes}`,
    false,
  );
  const party = partyOf(view).map(({ sheet, split }) => [sheet, split]);
  return (
    <Prompt
      title={cue ? `${billingOf(cue).kind} next` : 'What happens next?'}
      note={cue ? `${progressOf(view, cue)}, which only you can see` : 'The adventure has no more steps.'}
    >
      {cue ? (
        <NextCue key={JSON.stringify([cue, stuck, party])} cue={cue} />
      ) : (
        <div className="row">
          <TurnButtons />
        </div>
      )}
      {!stuck && <Switch label="Do something else first" value={departing} onChange={setDeparting} />}
      {(stuck || departing) && (
        <section className="stack" aria-label="Something else">
          <OwnStep decision={decision} story={story} scene={null} />
        </section>
      )}
    </Prompt>
  );
}

/** The GM says what comes next. The question is often the same twice running, so the suggestions follow the story's place. */
export function Direct({ decision }: DirectProps): ReactNode {
  const { story, adventure } = useTable().view;
  const NextStep = adventure ? Following : Improvising;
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
