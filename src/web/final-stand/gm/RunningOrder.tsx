/** Where the GM is in an adventure, and the ways to move in it. */
import { type ReactNode, useEffect, useRef } from 'react';
import { type Cue, cuesOf, type Event, GM, nextCue, type View } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Billed } from '../adventure/Billed.tsx';
import { type Handle, useTable } from '../playback/handle.ts';
import { useAsking } from '../prompts/asking.ts';

function cuesAt({ adventure }: View): Cue[] {
  return adventure ? cuesOf(adventure) : [];
}

/** "Step 3 of 20", where the Doom is no step. */
export function progressOf(view: View, { number }: Cue): string {
  return `Step ${number} of ${cuesAt(view).length - 1}`;
}

/** A step that play has ruled out or overtaken is one that the bookmark would slide past. */
function isOpen(view: View, { number }: Cue): boolean {
  return (
    view.bookmark !== undefined && nextCue({ ...view, bookmark: { ...view.bookmark, cue: number } })?.number === number
  );
}

export function TurnButtons(): ReactNode {
  const { view } = useTable();
  const { send } = useAsking();
  const next = nextCue(view);
  const previous = cuesAt(view)
    .slice(1, next?.number)
    .findLast((cue) => isOpen(view, cue));
  return (
    <>
      <Button
        look="quiet"
        whyNot={!previous && 'No step before this one can be played.'}
        tip="To the step before. What was played stays played."
        onClick={() => previous && send({ type: 'turn-to', cue: previous.number })}
      >
        Go back
      </Button>
      {next && next.type !== 'draft' && (
        <Button look="quiet" onClick={() => send({ type: 'turn-to', cue: next.number + 1 })}>
          Skip it
        </Button>
      )}
    </>
  );
}

export function RunningOrder(): ReactNode {
  const { view, act } = useTable();
  const next = nextCue(view);
  const cues = cuesAt(view);
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list, and not the page, follows each new step
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) list.current?.scrollTo(0, current.offsetTop - list.current.clientHeight / 3);
  }, [next?.number]);
  return (
    <ol ref={list} className="fs-running-order plain-list" aria-label="The running order">
      {cues.slice(1).map((cue) => (
        <li key={cue.number} data-behind={cue.number < (next?.number ?? cues.length) || undefined} data-step={cue.type}>
          <Button
            look="bare"
            aria-current={cue.number === next?.number ? 'step' : undefined}
            whyNot={!isOpen(view, cue) && 'Play has passed this step by, or not met its condition.'}
            onClick={() => cue.number !== next?.number && act(GM, { type: 'turn-to', cue: cue.number })}
          >
            <Billed cue={cue} />
          </Button>
        </li>
      ))}
    </ol>
  );
}

const PLAYS: readonly Event['type'][] = ['doom', 'scene', 'shown', 'level-began', 'fight-began'];

/** The step that was played last, unless the GM has since turned to another. */
function playedCue({ view, lines }: Handle): Cue | undefined {
  const turned = lines.findLastIndex(({ event }) => event.type === 'filed' && event.what === 'bookmark');
  const played = lines.findLastIndex(({ event }) => PLAYS.includes(event.type));
  return played > turned ? cuesAt(view)[(view.bookmark?.cue ?? 0) - 1] : undefined;
}

/** What was written for the GM about this point of the adventure. */
export function WrittenNotes(): ReactNode {
  const table = useTable();
  const { adventure, story } = table.view;
  if (!adventure) return null;
  const [played, next] = [playedCue(table), nextCue(table.view)];
  const level = (played ?? next)?.level;
  const speaker = adventure.cast.find(({ name }) => name === story?.scene?.speaker?.name);
  const fold = (title: string, notes: string | undefined, open = false): ReactNode =>
    notes && (
      <details className="fs-fold" open={open}>
        <summary>{title}</summary>
        <p className="fs-written">{notes}</p>
      </details>
    );
  return (
    <>
      {played && played.type !== 'doom' && <CueNotes when="Last played" cue={played} />}
      {next && next.type !== 'doom' && <CueNotes when="Next" cue={next} />}
      <div>
        {speaker && fold(speaker.name, speaker.notes, true)}
        {level && played?.type !== 'level' && fold('This level', level.notes)}
        {fold('The whole adventure', adventure.notes, story?.phase === 'doom' || story?.phase === 'rewards')}
      </div>
    </>
  );
}

export function NotesOn({ cue }: { cue: Cue }): ReactNode {
  const notes = cue.type === 'level' ? cue.level.notes : 'notes' in cue && cue.notes;
  return notes && <p className="fs-written">{notes}</p>;
}

function CueNotes({ when, cue }: { when: string; cue: Cue }): ReactNode {
  return (
    <div>
      <p className="field-label">{when}</p>
      <Billed cue={cue} />
      <NotesOn cue={cue} />
    </div>
  );
}
