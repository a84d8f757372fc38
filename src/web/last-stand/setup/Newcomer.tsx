import type { ReactNode } from 'react';
import type { LastStand } from '../../../games/last-stand/types.ts';
import type { NewcomerProps } from '../../screens.ts';
import { HeroBuilder, readyMade } from './HeroBuilder.tsx';

/** A guest's builder, which opens on a hero that nobody plays yet. */
export function Newcomer({ content, view, onChoose }: NewcomerProps<LastStand>): ReactNode {
  const initial = readyMade(content, view.players);
  return <HeroBuilder content={content} initial={initial} deed="Join with this hero" onDone={onChoose} />;
}
