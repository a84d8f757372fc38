import type { ReactNode } from 'react';
import type { Content } from '../../../games/last-stand/content/content.ts';
import type { Player } from '../../../games/last-stand/model/state.ts';
import { cell, useCell } from '../../kit/cell.ts';
import { HeroBuilder, readyMade } from './HeroBuilder.tsx';

/** The players of the game on show, which its `Table` keeps up to date. */
export const seated = cell<readonly Player[]>([]);

/** A guest's builder, which opens on a hero that nobody plays yet. */
export function Newcomer({ content, onChoose }: { content: Content; onChoose(character: unknown): void }): ReactNode {
  const initial = readyMade(content, useCell(seated));
  return <HeroBuilder content={content} initial={initial} deed="Join with this hero" onDone={onChoose} />;
}
