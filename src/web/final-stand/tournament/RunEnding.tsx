import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { counted, listed } from '../../../engine/text/words.ts';
import { contenderOf, latestMatch } from '../../../games/final-stand/advice/index.ts';
import { BELTS, beltOf, TEMPERAMENT_RULES } from '../../../games/final-stand/content/index.ts';
import { RUNGS } from '../../../games/final-stand/model/index.ts';
import { signed, wareName } from '../../../games/final-stand/narration/index.ts';
import { hurtOf } from '../art/hurts.ts';
import { MANNERS } from '../art/manners.ts';
import { ExportButton } from '../chronicle/ExportButton.tsx';
import { Portrait } from '../parts/Portrait.tsx';
import { focusNext, useTable } from '../playback/handle.ts';
import { Actor } from '../stage/Actor.tsx';
import { Stage } from '../stage/Stage.tsx';
import { Belt } from './Belt.tsx';
import { sumOf, useTakings, useTournament } from './run.ts';
import './ending.css';

/** The last picture: the winner among all whom they beat, or the loser at the feet of whoever stopped them. */
export function Podium(): ReactNode {
  const tournament = useTournament();
  const { ladder, path, won, belt } = tournament;
  const contender = contenderOf(useTable().view);
  const { opponent, backdrop } = must(latestMatch(tournament));
  const hero = { likeness: contender.sheet, hurt: hurtOf(contender), y: 400 };
  if (won < RUNGS) {
    const cast = (
      <>
        <Actor likeness={opponent} pose={MANNERS.cheer} x={130} gang={opponent.rank === 'gang' ? [5, 5] : undefined} />
        <Actor {...hero} pose={MANNERS.slump} x={-170} y={380} />
      </>
    );
    return <Stage backdrop={backdrop} label={`${opponent.name} stands over ${contender.sheet.name}`} cast={cast} />;
  }
  const beaten = path.flatMap((place, rung) => ladder[rung]?.[place]?.opponent ?? []).reverse();
  const cast = (
    <>
      {[...beaten.entries()].map(([place, sheet]) => (
        <Actor
          key={place}
          likeness={sheet}
          pose={MANNERS.bow}
          hurt={2}
          x={(place % 2 ? -1 : 1) * (215 + 115 * Math.floor(place / 2))}
          scale={0.85}
        />
      ))}
      <Actor {...hero} pose={MANNERS.cheer} x={0} scale={1.25} motes={8} />
    </>
  );
  return (
    <Stage backdrop={backdrop} label={`All who were beaten bow to ${contender.sheet.name}`} cast={cast}>
      <div className="fs-trophy">
        <Belt number={belt} />
      </div>
    </Stage>
  );
}

export function RunEnding(): ReactNode {
  const { view, ending, unranked } = useTable();
  const tournament = useTournament();
  const { won, belt } = tournament;
  const { opponent } = must(latestMatch(tournament));
  const { name } = contenderOf(view).sheet;
  const next = BELTS[belt];
  const lesson = opponent.temperament && TEMPERAMENT_RULES[opponent.temperament];
  // The focus goes to the result, where one more Enter starts nothing.
  return (
    <section className="fs-ending fs-run-ending stack" aria-label="The end">
      <div>
        <h2 ref={focusNext} tabIndex={-1}>
          {won === RUNGS ? `The ${beltOf(belt).name} belt!` : `Stopped by ${opponent.name}`}
        </h2>
        {won < RUNGS && (
          <p>
            {name} won {won} of {RUNGS} bouts for the {beltOf(belt).name} belt.{' '}
            {lesson && (
              <>
                <strong>Next time you meet a {lesson.name}:</strong> {lesson.counter}
              </>
            )}
          </p>
        )}
        {won === RUNGS && !next && <p>There is no belt after this one. {name} may open a school, or a restaurant.</p>}
        {won === RUNGS && next && !unranked && (
          <p className="fs-opened">
            <Belt number={belt + 1} />
            <span>
              <strong>The {next.name} belt is open.</strong> {next.hardship}
            </span>
          </p>
        )}
      </div>
      {ending}
      <ExportButton />
      <RunAtAGlance />
    </section>
  );
}

function RunAtAGlance(): ReactNode {
  const { ladder, path, won } = useTournament();
  const takings = useTakings();
  return (
    <ol className="fs-board fs-run plain-list" aria-label="The run">
      {[...path.entries()].map(([rung, place]) => {
        const { opponent } = must(ladder[rung]?.[place]);
        const told = takings.find(({ number }) => number === rung + 1);
        return (
          <li key={rung}>
            <Portrait of={opponent} face={rung < won ? 'out' : 'glad'} />
            <span className="grow">
              <strong>
                {rung + 1}. {opponent.name}
              </strong>
              <small>
                {rung < won ? 'Won' : 'Lost'}
                {told?.rounds ? ` in ${counted(told.rounds, 'round')}` : ''}.
                {told?.bought.length ? ` Then ${listed(told.bought.map(wareName))}.` : ''}
              </small>
            </span>
            {told && rung < won && (
              <b>
                {signed(sumOf(told))}
                <span className="visually-hidden"> Standing</span>
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}
