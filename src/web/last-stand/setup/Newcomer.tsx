import type { ReactNode } from 'react';
import type { Content } from '../../../games/last-stand/content/content.ts';
import { HeroBuilder, readyMade } from './HeroBuilder.tsx';

export function Newcomer({ content, onChoose }: { content: Content; onChoose(character: unknown): void }): ReactNode {
  return <HeroBuilder content={content} initial={readyMade(content, 1)} deed="Join with this hero" onDone={onChoose} />;
}
