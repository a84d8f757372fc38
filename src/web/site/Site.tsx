import { type ReactNode, useEffect } from 'react';
import type { BookId } from '../../engine/box.ts';
import { SharingBar } from '../sharing/SharingBar.tsx';
import { Credits } from './Credits.tsx';
import { NewVersion } from './NewVersion.tsx';
import { ThemeButton } from './ThemeButton.tsx';

/** The frame of every page but a game's own. */
export function Site({ title, game, children }: { title?: string; game?: BookId; children: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = title ? `${title} · Standfast` : 'Standfast';
    scrollTo(0, 0);
  }, [title]);

  return (
    <div className="site" data-game={game}>
      <header className="site-bar">
        <a className="wordmark" href="#/">
          <img src="./icon.svg" alt="" width="28" height="28" />
          Standfast
        </a>
        <nav aria-label="Standfast">
          <a href="#/shelf">Shelf</a>
          <a href="#/lab">Lab</a>
          <a href={`#/rules/${game ?? 'final-stand'}`}>Rules</a>
        </nav>
        <ThemeButton />
      </header>
      <div>
        <SharingBar />
        <NewVersion />
      </div>
      <main>{children}</main>
      <Credits />
    </div>
  );
}
