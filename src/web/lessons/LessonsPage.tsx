import './lessons.css';
import type { ReactNode } from 'react';
import { GAMES } from '../games.ts';
import { Trouble } from '../kit/Waiting.tsx';
import { useCareer } from '../record/career.ts';
import { Site } from '../site/Site.tsx';
import { COURSES, type Course, keyOf } from './courses.ts';
import { LessonTable } from './LessonTable.tsx';

export default function LessonsPage(route: { game: string | undefined; lesson: string | undefined }): ReactNode {
  if (route.lesson === undefined) return <Syllabus />;
  const course = COURSES.find(({ game }) => game === route.game);
  const lesson = course?.lessons.find(({ id }) => id === route.lesson);
  if (course && lesson) return <LessonTable key={keyOf(course, lesson)} course={course} lesson={lesson} />;
  return (
    <Site title="Not found">
      <Trouble title="There is no such lesson">
        <a href="#/lessons">See those that there are.</a>
      </Trouble>
    </Site>
  );
}

function Syllabus(): ReactNode {
  const done = (useCareer() ?? []).flatMap(({ kind, id }) => (kind === 'lesson' ? id : []));
  return (
    <Site title="Lessons">
      <div className="page stack">
        <h1 className="page-title">Lessons</h1>
        <p>Two minutes each, on the real table. They judge what you choose, never what you roll.</p>
        <div className="courses">
          {COURSES.map((course) => (
            <Lessons key={course.game} course={course} done={done} />
          ))}
        </div>
      </div>
    </Site>
  );
}

function Lessons({ course, done }: { course: Course; done: readonly string[] }): ReactNode {
  const next = course.lessons.find((lesson) => !done.includes(keyOf(course, lesson)));
  return (
    <section className="stack" data-game={course.game}>
      <h2>{GAMES[course.game].name}</h2>
      <ol className="plain-list stack">
        {course.lessons.map((lesson) => {
          const key = keyOf(course, lesson);
          const state = lesson === next ? 'Next' : done.includes(key) ? 'Done' : undefined;
          return (
            <li key={key}>
              <a className="panel lesson-link" href={`#/lessons/${key}`} data-state={state}>
                <span className="grow">
                  <b>{lesson.title}</b> <span className="muted">{lesson.gist}</span>
                </span>{' '}
                {state && <strong>{state}</strong>}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
