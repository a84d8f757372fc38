/** What the GM keeps in private: levels and opponents. */
import type { ReactNode, RefObject } from 'react';
import { must } from '../../../engine/errors.ts';
import { same } from '../../../engine/json.ts';
import { fingerprint } from '../../../engine/random.ts';
import { counted } from '../../../engine/text/words.ts';
import {
  type Action,
  GM,
  type LevelPlan,
  MAX_BENCH,
  MAX_PREPARED,
  type Sheet,
  type Story,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { PLACES } from '../art/places.ts';
import { useTable } from '../playback/handle.ts';
import { CastCard } from '../sheets/SheetCard.tsx';
import { EditButton } from '../sheets/SheetEditor.tsx';
import { Chance, Tuner } from './Chance.tsx';
import { freshLevel, LevelEditor } from './LevelEditor.tsx';
import { OpponentMakers, useTroupe } from './Opponents.tsx';

interface PageProps {
  story: Story;
  /** The story as it is by the time that a late change is made, such as an undo. An action replaces a whole list. */
  latest: RefObject<Story | null>;
}

interface Filing<T> {
  /** Resolves to whether it was taken. */
  file(change: (list: T[]) => T[]): Promise<boolean>;
  discard(place: number, name: string): Promise<void>;
}

function useFiling<T>(list: () => T[], action: (list: T[]) => Action): Filing<T> {
  const { act } = useTable();
  const file: Filing<T>['file'] = (change) => act(GM, action(change(list())));
  return {
    file,
    async discard(place, name) {
      const lost = list().slice(place, place + 1);
      if (await file((now) => now.toSpliced(place, 1)))
        offerUndo(`${name} is discarded.`, () => file((now) => now.toSpliced(place, 0, ...lost)));
    },
  };
}

export function PreparedLevels({ story: { prepared }, latest }: PageProps): ReactNode {
  const table = useTable();
  const { file, discard } = useFiling(
    () => must(latest.current).prepared,
    (levels) => ({ type: 'prepare-levels', levels }),
  );
  const editor =
    (initial: () => LevelPlan, place: number) =>
    (done: () => void): ReactNode => (
      <LevelEditor
        initial={initial}
        deed="Keep it for later"
        onDone={async (plan) => (await file((now) => now.toSpliced(place, 1, plan))) && done()}
      />
    );
  return (
    <>
      <p className="muted">Only you see these. Each becomes one click when the time comes.</p>
      {[...prepared.entries()].map(([place, plan]) => (
        <div key={place} className="panel row">
          <p className="grow">
            <strong>{plan.title}</strong> · {PLACES[plan.backdrop].title}, {counted(plan.fights.length, 'fight')}
          </p>
          <Drafts name={fingerprint(JSON.stringify(plan))}>
            <Opener small wide draft label="Edit" aria-label={`Edit ${plan.title}`} title={plan.title}>
              {editor(() => plan, place)}
            </Opener>
          </Drafts>
          <Button small aria-label={`Discard ${plan.title}`} onClick={() => discard(place, plan.title)}>
            Discard
          </Button>
        </div>
      ))}
      <div className="row">
        <Opener
          wide
          draft
          look="primary"
          label="Prepare a level"
          title="A level for later"
          whyNot={prepared.length === MAX_PREPARED && `You can keep ${MAX_PREPARED} levels.`}
        >
          {editor(() => freshLevel(table), prepared.length)}
        </Opener>
      </div>
    </>
  );
}

export function Bench({ story: { bench }, latest }: PageProps): ReactNode {
  const { party, content } = useTroupe();
  const { file, discard } = useFiling(
    () => must(latest.current).bench,
    (opponents) => ({ type: 'bench', opponents }),
  );
  const swap = (old: Sheet, made: Sheet): Promise<boolean> =>
    file((now) => now.map((each) => (same(each, old) ? made : each)));
  const tune = async (sheet: Sheet, tuned: Sheet): Promise<void> => {
    if (await swap(sheet, tuned)) offerUndo(`${sheet.name} is tuned.`, () => swap(tuned, sheet));
  };
  return (
    <>
      <p className="muted">
        Make an opponent now and cast it in any later fight. A boss is weighed alone against the party; any other, one
        to each character.
      </p>
      {bench.length < MAX_BENCH && (
        <OpponentMakers
          content={content}
          party={party}
          others={bench}
          onMake={(sheet) => file((now) => [...now, sheet])}
        />
      )}
      <ul className="fs-cast-cards plain-list">
        {[...bench.entries()].map(([place, sheet]) => {
          const matchup = { party, opponents: sheet.rank === 'boss' ? [sheet] : party.map(() => sheet) };
          return (
            <CastCard key={place} sheet={sheet}>
              <EditButton
                sheet={sheet}
                content={content}
                onChange={(edited) => file((now) => now.with(place, edited))}
              />
              <Button small aria-label={`Discard ${sheet.name}`} onClick={() => discard(place, sheet.name)}>
                Discard
              </Button>
              <Chance matchup={matchup} />
              <Tuner matchup={matchup} onTuned={([tuned = sheet]) => tune(sheet, tuned)} />
            </CastCard>
          );
        })}
      </ul>
    </>
  );
}
