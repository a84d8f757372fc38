/** Whom and what the GM can put before the players, whatever the next step is. */
import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { entranceOf } from '../../../games/final-stand/bots/index.ts';
import { type CastMember, GM, type Handout, type View } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { likenessOf } from '../adventure/Poster.tsx';
import { Portrait } from '../parts/Portrait.tsx';
import { nameOf, useTable } from '../playback/handle.ts';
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

/** By its title, since the GM may have changed the rest in the showing. */
function whoHasSeen(view: View, { title }: Handout): string {
  const showings = view.story?.shown?.filter(({ handout }) => handout.title === title) ?? [];
  if (showings.some(({ to }) => to === undefined)) return 'shown';
  const names = new Set(showings.flatMap(({ to }) => (to ? nameOf(view, to) : [])));
  return names.size > 0 ? `shown to ${listed([...names])} alone` : '';
}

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
              <strong>{handout.title}</strong> <small className="muted">{whoHasSeen(view, handout)}</small>
            </span>
            <Opener
              small
              wide
              draft
              look="quiet"
              label="Open"
              aria-label={`Open ${handout.title}`}
              tip="To change it, or show it to one player."
              title={handout.title}
            >
              {revision(handout)}
            </Opener>
            <Button
              small
              aria-label={`Show to all: ${handout.title}`}
              onClick={() => act(GM, { type: 'show', handout })}
            >
              Show to all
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
