import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { withDice } from '../../engine/dice/scripted.ts';
import { must } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import type { Action, Decision, State } from '../../games/final-stand/model/index.ts';
import { HARDEST, meansOf, optionPlayed, type Puzzle } from '../../games/final-stand/puzzles/index.ts';
import type { Screens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Opener } from '../kit/Opener.tsx';
import { spendPress } from '../kit/press.tsx';
import { showProblem } from '../kit/toast.tsx';
import { useCareer } from '../record/career.ts';
import type { TableHandle } from '../screens.ts';
import { standingEvents } from '../table/log/journal.ts';
import { LinkCard } from '../table/members/ShareLink.tsx';
import { Playback } from '../table/playback.ts';
import { TableFrame } from '../table/TableFrame.tsx';
import { entriesOf } from './lead.ts';
import { puzzleAt } from './maker.ts';
import { answered, firstAnswers, firstAnswerTo, nextPuzzle } from './progress.ts';
import './puzzles.css';
import { ratingIn } from './rating.ts';
import { Verdict } from './Verdict.tsx';

const { rules } = finalStand;

interface PuzzleTableProps {
  path: string;
  puzzle: Puzzle;
  screens: Screens;
}

/** The fight screen and its own prompts. An answer is judged and not played, so that no roll of the dice argues with it. */
export function PuzzleTable({ path, puzzle, screens }: PuzzleTableProps): ReactNode {
  const { seat } = puzzle;
  const { items } = useMemo(
    () => new Playback(screens, { entries: entriesOf(puzzle), snapshot: { view: puzzle.state } }).stage.get(),
    [screens, puzzle],
  );
  const career = useCareer();
  const first = useStore(firstAnswers)?.find((answer) => answer.path === path);
  const [chosen, setChosen] = useState(() => firstAnswerTo(path)?.option);
  const [poweredUp, setPoweredUp] = useState(0);
  const view = useMemo(() => afterPowerUp(puzzle, poweredUp), [puzzle, poweredUp]);
  const asking = chosen === undefined;

  useEffect(() => {
    document.title = 'Puzzles · Standfast';
  }, []);

  const answer = (option: number | null): void => {
    setChosen(option);
    setPoweredUp(0);
    answered(path, puzzle, option)
      .then((rating) => {
        const { seed, grade } = nextPuzzle(rating);
        return puzzleAt(seed, grade);
      })
      .catch(showProblem);
  };

  const act = async (action: Action): Promise<boolean> => {
    spendPress();
    if (action.type === 'power-up') {
      setPoweredUp(poweredUp + action.chi);
      return true;
    }
    answer(puzzle.options.indexOf(must(optionPlayed(puzzle, action, poweredUp), 'an option for that answer')));
    return true;
  };

  const table: TableHandle<GameTypes> = {
    view,
    content: finalStand.content(),
    beat: null,
    lines: standingEvents(items),
    turns: [{ seat, decision: asking ? questionIn(view, seat) : null, extras: [] }],
    seats: [],
    outcome: null,
    ending: null,
    hint: null,
    unaided: true,
    floor: asking ? (
      <Brief state={view} />
    ) : (
      <Verdict puzzle={puzzle} chosen={chosen} first={first} onRetry={() => setChosen(undefined)} />
    ),
    act: (_, action) => act(action as Action),
    pings: [],
  };
  const rating = career && ratingIn(career);

  return (
    <TableFrame
      screens={screens}
      title={`Grade ${puzzle.grade} of ${HARDEST}`}
      table={table}
      items={items}
      busy={false}
      tools={
        <>
          {rating && (
            <p className="puzzle-rating">
              Rated <b>{rating.rating}</b> <span>{rating.streak} in a row</span>
            </p>
          )}
          {asking && (
            <Button small look="quiet" onClick={() => answer(null)}>
              Give up
            </Button>
          )}
          <Opener small look="quiet" label="Share" title="Share this puzzle">
            {() => (
              <LinkCard
                label="Link to this puzzle"
                url={new URL(`${location.pathname}#/${path}`, location.href).href}
              />
            )}
          </Opener>
        </>
      }
    />
  );
}

function afterPowerUp({ state, seat }: Puzzle, chi: number): State {
  const after = copy(state);
  if (chi > 0) withDice([], (dice) => rules.apply(after, seat, { type: 'power-up', chi }, dice));
  return after;
}

/** Power Up is offered only where it can ride on the answer. Anywhere else it might as well wait. */
function questionIn(state: State, seat: string): Decision | null {
  const decision = rules.decision(state, seat);
  return decision?.type === 'stance' || decision?.type === 'discard' ? { ...decision, powerUp: 0 } : decision;
}

function Brief({ state }: { state: State }): ReactNode {
  return (
    <section className="puzzle-brief" aria-label="The puzzle">
      <strong>Find the choice that gives you the best chance of winning the fight.</strong>
      {state.fighters.map((fighter) => (
        <p key={fighter.id} className="muted">
          {fighter.side === 'party' ? 'You' : fighter.sheet.name}: {meansOf(fighter)}
        </p>
      ))}
    </section>
  );
}
