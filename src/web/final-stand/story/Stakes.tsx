import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { partyOf } from '../../../games/final-stand/fight/fighter.ts';
import type { Story } from '../../../games/final-stand/types.ts';
import { nameOf, useTable } from '../handle.ts';
import { Prize } from '../parts/Prize.tsx';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { CastCard } from '../sheets/CastCard.tsx';

/** Who has yet to say or do something in this fluff. */
function Owing({ story: { owesLine, owesDeed } }: { story: Story }): ReactNode {
  const { view } = useTable();
  const debts: [string, string[]][] = [
    ['a line and a deed', owesLine.filter((id) => owesDeed.includes(id))],
    ['a line', owesLine.filter((id) => !owesDeed.includes(id))],
    ['a deed', owesDeed.filter((id) => !owesLine.includes(id))],
  ];
  return debts.map(
    ([what, ids]) =>
      ids.length > 0 && (
        <p key={what} className="muted">
          Owing {what}: {listed(ids.map((id) => nameOf(view, id)))}.
        </p>
      ),
  );
}

/** Beside the page: the score, the party, and what it is playing for. */
export function Stakes({ story }: { story: Story }): ReactNode {
  const { view } = useTable();
  const { score, rewards, phase, level } = story;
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
      {phase === 'fluff' && <Owing story={story} />}
      {rewards.length > 0 && (
        <>
          <h3>At stake</h3>
          <ul className="fs-at-stake plain-list">
            {[...rewards.entries()].map(([place, { reward }]) => (
              <li key={place}>
                <Prize of={reward} />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
