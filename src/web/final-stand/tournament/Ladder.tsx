import crown from 'icon:crown';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { isChampion } from '../../../games/final-stand/advice/index.ts';
import { beltOf, TEMPERAMENT_RULES } from '../../../games/final-stand/content/index.ts';
import { type Match, RUNGS, type Tournament } from '../../../games/final-stand/model/index.ts';
import { boutName } from '../../../games/final-stand/narration/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { Portrait } from '../parts/Portrait.tsx';
import { Belt } from './Belt.tsx';
import { Dossier } from './Dossier.tsx';
import { placesInReach, useTournament } from './run.ts';
import './ladder.css';

const STATUS_WORDS = {
  beaten: 'beaten',
  unbeaten: 'ended the run',
  next: 'can be fought next',
  ahead: 'within reach',
  missed: 'off your path',
};
type Status = keyof typeof STATUS_WORDS;

function statusOf({ path, won }: Tournament, reach: number[][], rung: number, place: number): Status {
  if (!reach[rung]?.includes(place)) return 'missed';
  if (rung < path.length) return rung < won ? 'beaten' : 'unbeaten';
  return rung === path.length ? 'next' : 'ahead';
}

/** The middle of one of so many equal parts, as a share of the whole. */
function middle(index: number, count: number): number {
  return (index + 0.5) / count;
}

/** The whole draw. It is drawn from the bottom up, and a narrow screen lays it on its side. */
export function Ladder(): ReactNode {
  const tournament = useTournament();
  const { ladder, path, belt } = tournament;
  const reach = placesInReach(tournament);
  const point = (rung: number, place: number): string =>
    `${middle(place, ladder[rung]?.length ?? 1)} ${1 - middle(rung, RUNGS)}`;
  const roads = ladder.slice(0, -1).flatMap((matches, rung) =>
    matches.flatMap(({ leadsTo }, from) =>
      leadsTo.map((to) => {
        const d = `M${point(rung, from)}L${point(rung + 1, to)}`;
        const open = reach[rung]?.includes(from) && reach[rung + 1]?.includes(to);
        return <path key={d} d={d} className={clsx(open && (rung + 1 < path.length ? 'taken' : 'open'))} />;
      }),
    ),
  );
  return (
    <section className="fs-ladder" aria-label="The ladder">
      <h2>
        <Belt number={belt} /> {beltOf(belt).name} belt
      </h2>
      <div className="fs-draw">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <g>{roads}</g>
        </svg>
        <ol className="plain-list">
          {[...ladder.entries()].map(([rung, matches]) => (
            <li key={rung} aria-current={tournament.stage !== 'ended' && rung === path.length && 'step'}>
              <span className="fs-rung" aria-hidden="true">
                {rung + 1}
              </span>
              {[...matches.entries()].map(([place, match]) => (
                <Contestant
                  key={place}
                  match={match}
                  number={rung + 1}
                  place={place}
                  across={middle(place, matches.length)}
                  status={statusOf(tournament, reach, rung, place)}
                />
              ))}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

interface ContestantProps {
  match: Match;
  number: number;
  place: number;
  across: number;
  status: Status;
}

function Contestant({ match, number, place, across, status }: ContestantProps): ReactNode {
  const { opponent, purse } = match;
  const champion = isChampion(match);
  const kind = opponent.temperament && TEMPERAMENT_RULES[opponent.temperament].name;
  const facts = [
    opponent.name,
    champion && 'champion',
    opponent.rank === 'gang' && 'a gang',
    kind,
    `purse ${purse}`,
    STATUS_WORDS[status],
  ];
  return (
    <Opener
      look="bare"
      className={clsx('fs-contestant', status, { champion })}
      style={{ '--across': across } as CSSProperties}
      data-place={place}
      tip={opponent.name}
      title={opponent.name}
      label={
        <>
          <span className="visually-hidden">
            {boutName(number)}: {facts.filter(Boolean).join(', ')}
          </span>
          <Portrait of={opponent} face={status === 'beaten' ? 'out' : 'stern'} />
          {champion && <Icon path={crown} />}
          {status !== 'missed' && (
            <>
              {(purse > 0 || status === 'beaten') && (
                <b aria-hidden="true">{status === 'beaten' ? '✓' : `+${purse}`}</b>
              )}
              <small aria-hidden="true">{champion ? opponent.name : kind}</small>
            </>
          )}
        </>
      }
    >
      {() => <Dossier match={match} number={number} />}
    </Opener>
  );
}
