import { type ReactNode, useCallback, useEffect } from 'react';
import { HARDEST } from '../../games/final-stand/puzzles/index.ts';
import { loadScreens } from '../games.ts';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { latestCareer } from '../record/career.ts';
import { redirect } from '../routes.ts';
import { Site } from '../site/Site.tsx';
import { puzzleAt } from './maker.ts';
import { PuzzleTable } from './PuzzleTable.tsx';
import { nextPuzzle, pathOf } from './progress.ts';
import { ratingIn } from './rating.ts';

/** `#/puzzles` deals the player's next, and `#/puzzles/GRADE/SEED` is one puzzle. */
export default function PuzzlesPage(address: { grade?: string | undefined; seed?: string | undefined }): ReactNode {
  if (address.grade === undefined) return <Dealing />;
  const [grade, seed] = [Number(address.grade), seedIn(address.seed)];
  if (!seed || !Number.isInteger(grade) || grade < 1 || grade > HARDEST) {
    return <NoPuzzle why="The link may have been cut short on its way to you." />;
  }
  return <OnePuzzle key={pathOf(seed, grade)} seed={seed} grade={grade} />;
}

/** Less any punctuation that followed the link in a message, which would make it another puzzle. */
function seedIn(text = ''): string {
  try {
    return decodeURIComponent(text).replace(/[\s.,;:!?'"’”)\]>*…]+$/, '');
  } catch {
    return '';
  }
}

function Dealing(): ReactNode {
  const { value: career } = useLoaded(latestCareer);
  useEffect(() => {
    if (!career) return;
    const { seed, grade } = nextPuzzle(ratingIn(career));
    redirect(pathOf(seed, grade));
  }, [career]);
  return <Finding />;
}

function OnePuzzle({ seed, grade }: { seed: string; grade: number }): ReactNode {
  const { value, problem } = useLoaded(
    useCallback(() => Promise.all([puzzleAt(seed, grade), loadScreens('final-stand')]), [seed, grade]),
  );
  if (problem) return <NoPuzzle why={problem} />;
  if (!value) return <Finding />;
  return <PuzzleTable path={pathOf(seed, grade)} puzzle={value[0]} screens={value[1]} />;
}

function Finding(): ReactNode {
  return (
    <Site title="Puzzles" game="final-stand">
      <Loading>Finding a puzzle…</Loading>
    </Site>
  );
}

function NoPuzzle({ why }: { why: string }): ReactNode {
  return (
    <Site title="Puzzles">
      <Trouble title="This puzzle cannot be opened">
        {why} <a href="#/puzzles">Try another.</a>
      </Trouble>
    </Site>
  );
}
