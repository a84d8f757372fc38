import type { ReactNode } from 'react';
import { connection } from '../connection/connect.ts';
import { GameList } from '../home/Continue.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { Site } from '../site/Site.tsx';

/** The home page at a shared address, where there is nothing to start. */
export function GuestHome(): ReactNode {
  const { value: games, problem, reload } = useLoaded(connection.games);
  return (
    <Site title="By invitation">
      <div className="page">
        <h1 className="page-title">By invitation</h1>
        <p>
          This is someone’s own Standfast, which they have opened for a game with friends. To join, or to get your seat
          back, open the whole link that the host sent you. No new game can be started here.
        </p>
        {problem && <p className="problem">{problem}</p>}
        {games && games.length > 0 && (
          <section className="stack">
            <h2>Your games</h2>
            <GameList games={games} onChange={reload} />
          </section>
        )}
        <p>
          While you wait, read the rules of <a href="#/rules/final-stand">Final Stand</a> or{' '}
          <a href="#/rules/last-stand">Last Stand</a>, or make a character on <a href="#/shelf">your shelf</a>.
        </p>
      </div>
    </Site>
  );
}
