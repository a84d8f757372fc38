/** Whom and what the GM can put before the players, whatever the next step is. */
import type { ReactNode } from 'react';
import { same } from '../../../engine/json.ts';
import { entranceOf } from '../../../games/final-stand/bots/index.ts';
import { type CastMember, GM, type Handout } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { likenessOf } from '../adventure/Poster.tsx';
import { Portrait } from '../parts/Portrait.tsx';
import { useTable } from '../playback/handle.ts';
import { Revision } from './Revision.tsx';

export function CastList({ cast }: { cast: readonly CastMember[] }): ReactNode {
  const { turns, act } = useTable();
  const directing = turns.some(({ seat, decision }) => seat === GM && decision?.type === 'direct');
  return (
    <ul className="fs-props plain-list" aria-label="The cast">
      {cast.map((member) => (
        <li key={member.name}>
          <Portrait of={likenessOf(member)} />
          <strong className="grow">{member.name}</strong>
          <Button
            small
            aria-label={`On stage: ${member.name}`}
            whyNot={!directing && 'They can come on when you are asked what happens next.'}
            tip={member.entrance}
            onClick={() => act(GM, entranceOf(member))}
          >
            On stage
          </Button>
          {member.notes && <p className="fs-written">{member.notes}</p>}
        </li>
      ))}
    </ul>
  );
}

const ON_THE_SPOT: Handout = { title: 'A handout', text: '' };

export function HandoutList({ handouts }: { handouts: readonly Handout[] }): ReactNode {
  const { view, act } = useTable();
  const revision =
    (handout: Handout) =>
    (done: () => void): ReactNode => (
      <Revision action={{ type: 'show', handout }} onPlay={async (action) => (await act(GM, action)) && done()} />
    );
  return (
    <>
      <ul className="fs-props plain-list" aria-label="The adventure’s handouts">
        {handouts.map((handout) => (
          <li key={handout.title}>
            <span className="grow">
              <strong>{handout.title}</strong>{' '}
              {view.story?.shown?.some((each) => same(each.handout, handout)) && <small className="muted">shown</small>}
            </span>
            <Opener
              small
              wide
              draft
              look="quiet"
              label="Open"
              aria-label={`Open ${handout.title}`}
              title={handout.title}
            >
              {revision(handout)}
            </Opener>
            <Button
              small
              aria-label={`Show ${handout.title}`}
              tip="To everyone."
              onClick={() => act(GM, { type: 'show', handout })}
            >
              Show
            </Button>
          </li>
        ))}
      </ul>
      <div className="row">
        <Opener small wide draft label="Make one on the spot" title="A handout">
          {revision(ON_THE_SPOT)}
        </Opener>
      </div>
    </>
  );
}
