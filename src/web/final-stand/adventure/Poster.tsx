import type { ReactNode } from 'react';
import { counted } from '../../../engine/text/words.ts';
import {
  type Adventure,
  type AdventureLevel,
  type CastMember,
  speakerOf,
} from '../../../games/final-stand/model/index.ts';
import type { Likeness } from '../art/outfit.ts';
import { extra } from '../art/townsfolk.ts';
import { Tableau } from '../stage/Tableau.tsx';
import './poster.css';
import '../story/story.css';

export function likenessOf(member: CastMember): Likeness {
  return extra(speakerOf(member));
}

interface PosterProps {
  adventure: Adventure;
  level?: AdventureLevel | undefined;
  /** Its heading. */
  children?: ReactNode;
}

/** It gives nothing away: it has those who speak in the opening, before the first level's backdrop. Given a level, it has that level's. */
export function Poster({ adventure: { cast, opening, levels }, level, children }: PosterProps): ReactNode {
  const { backdrop = 'street', picture } = level ?? levels[0] ?? {};
  const speakers = cast.filter(({ name }) =>
    (level?.steps ?? opening).some((step) => step.type === 'scene' && step.speaker === name),
  );
  return (
    <div className="fs-playbill">
      <Tableau backdrop={backdrop} picture={picture} party={speakers.map((member) => ({ sheet: likenessOf(member) }))}>
        {children && (
          <hgroup className="fs-title">
            <p>An adventure{levels.length > 0 && ` in ${counted(levels.length, 'level')}`}</p>
            {children}
          </hgroup>
        )}
      </Tableau>
    </div>
  );
}
