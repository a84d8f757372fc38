import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { messageOf, must } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { type Lesson, PUPIL } from '../../engine/lesson.ts';
import type { NewGame } from '../../table/play/opening.ts';
import { connection } from '../connection/connect.ts';
import { playPreset } from '../home/playPreset.ts';
import { stored } from '../kit/stored.ts';
import { showProblem } from '../kit/toast.tsx';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { addToCareer } from '../record/career.ts';
import { go } from '../routes.ts';
import { Site } from '../site/Site.tsx';
import GamePage from '../table/GamePage.tsx';
import { type Course, keyOf } from './courses.ts';
import { type Onward, Teacher } from './Teacher.tsx';

/** The step to take up again, in each lesson that was left half done. */
const bookmarks = stored<Record<string, number>>('lesson-bookmarks', {});

/** Every try at a step has a table of its own. */
interface Try {
  place: number;
  /** Whether the answer is on show. */
  shown: boolean;
}

export function LessonTable({ course, lesson }: { course: Course; lesson: Lesson<GameTypes> }): ReactNode {
  const key = keyOf(course, lesson);
  const [current, begin] = useState<Try>(() => {
    const bookmark = bookmarks.get()?.[key];
    return { place: [...lesson.steps.keys()].find((place) => place === bookmark) ?? 0, shown: false };
  });
  const { place, shown } = current;
  const step = useMemo(() => must(lesson.steps[place])(), [lesson, place]);
  const { id, problem } = usePracticeTable(
    // biome-ignore lint/correctness/useExhaustiveDependencies: another try needs another table
    useMemo(
      () => ({ game: course.game, title: lesson.title, position: step.position, seed: step.seed }),
      [course, lesson, step, current],
    ),
  );
  useEffect(() => {
    document.title = `${lesson.title} · Standfast`;
  }, [lesson]);

  const last = place === lesson.steps.length - 1;
  const pass = (): void => {
    bookmarks.set({ ...bookmarks.get(), [key]: last ? 0 : place + 1 });
    if (last) addToCareer({ kind: 'lesson', id: key }).catch(showProblem);
  };
  const onward = last ? after(course, lesson) : { name: 'Next', go: () => begin({ place: place + 1, shown: false }) };

  if (problem)
    return (
      <Site title={lesson.title}>
        <Trouble title="This lesson cannot be opened">{problem}</Trouble>
      </Site>
    );
  if (!id) return <Loading>Setting the table…</Loading>;
  return (
    <GamePage
      key={id}
      id={id}
      guide={{
        shown: shown ? { seat: PUPIL, action: step.taught, reason: step.moral } : null,
        banner: (play) => (
          <Teacher
            play={play}
            step={step}
            progress={`${place + 1} of ${lesson.steps.length}`}
            last={last}
            shown={shown}
            onward={onward}
            onPass={pass}
            onRetry={(show) => begin({ place, shown: show })}
          />
        ),
      }}
    />
  );
}

function after(course: Course, lesson: Lesson<GameTypes>): Onward {
  const { game, lessons, realGame } = course;
  const next = lessons[lessons.indexOf(lesson) + 1];
  return next
    ? { name: `Next: ${next.title}`, go: () => go(`lessons/${keyOf(course, next)}`) }
    : { name: `Play a ${realGame.name}`, go: () => playPreset(game, realGame.preset) };
}

/** A table that is cleared away when another is wanted. One that a reload leaves behind goes with other old practice. */
function usePracticeTable(newGame: NewGame): { id?: string; problem?: string } {
  const [opened, setOpened] = useState<{ newGame: NewGame; id?: string; problem?: string }>();
  useEffect(() => {
    let wanted = true;
    const ticket = connection.create({ ...newGame, practice: true });
    ticket.then(
      ({ id }) => wanted && setOpened({ newGame, id }),
      (error) => wanted && setOpened({ newGame, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
      ticket.then(connection.remove).catch(() => {});
    };
  }, [newGame]);
  return opened?.newGame === newGame ? opened : {};
}
