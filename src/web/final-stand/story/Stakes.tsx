import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { partyOf } from '../../../games/final-stand/fight/fighter.ts';
import { describeReward } from '../../../games/final-stand/narration/rewards.ts';
import type { Story } from '../../../games/final-stand/types.ts';
import { nameOf, useTable } from '../handle.ts';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { CastCard } from '../sheets/CastCard.tsx';

/** Beside the page: the score, the party, and what it is playing for. */
export function Stakes({ story }: { story: Story }): ReactNode {
  const { view } = useTable();
  const { score, rewards, phase, level, owesLine, owesDeed } = story;
  const owed = (ids: string[], what: string): ReactNode =>
    ids.length > 0 && (
      <p className="muted">
        Owing {what}: {listed(ids.map((id) => nameOf(view, id)))}.
      </p>
    );
  return (
    <section className="fs-stakes stack" aria-label="How things stand">
      <p className="fs-score display">
        Players <b>{score.players}</b> : <b>{score.gm}</b> GM
      </p>
      {phase === 'level' && level && (
        <ol className="fs-fights plain-list" aria-label="This level’s fights">
          {[...level.plan.fights.entries()].map(([place, { kind }]) => (
            <li key={place} className={level.results[place]}>
              {kind} fight{level.results[place] && `: ${level.results[place]}`}
            </li>
          ))}
        </ol>
      )}
      {phase === 'ended' ? (
        <ul className="fs-cast-cards plain-list" aria-label="The party as it goes on">
          {partyOf(view).map(({ id, sheet }) => (
            <CastCard key={id} sheet={{ ...sheet, chi: 0 }} />
          ))}
        </ul>
      ) : (
        <StandingBoard />
      )}
      {phase === 'fluff' && (
        <div>
          {owed(owesLine, 'a line')}
          {owed(owesDeed, 'a deed')}
        </div>
      )}
      {rewards.length > 0 && (
        <div>
          <h3>At stake</h3>
          <ul>
            {[...rewards.entries()].map(([place, { reward }]) => (
              <li key={place}>{describeReward(reward)}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
