import { useStore } from '@nanostores/react';
import { type ComponentType, lazy, type ReactNode, Suspense, useTransition } from 'react';
import type { BookId } from '../../engine/box.ts';
import { memoryIn } from '../../table/career/figures.ts';
import { GAMES } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { career } from '../record/career.ts';
import { playPreset } from './playPreset.ts';

const CARDS: Record<BookId, { blurb: string; quick: string; Poster: ComponentType }> = {
  'final-stand': {
    blurb: 'Kung-fu in Big City. Roll a fistful of dice, spend them on blows and blocks, and look good doing it.',
    quick: 'Quick fight',
    Poster: lazy(async () => ({ default: (await import('../final-stand/Poster.tsx')).Poster })),
  },
  'last-stand': {
    blurb: 'One hero, a four-foot table, ten waves. Use the walls, pick your fights, and spend your spoils well.',
    quick: 'Quick stand',
    Poster: lazy(async () => ({ default: (await import('../last-stand/Poster.tsx')).Poster })),
  },
};

/** The names of belts and tiers come with a game's content, so these are fetched only for someone who has won one. */
const BeltWon = lazy(() => import('../final-stand/tournament/BeltWon.tsx'));
const TierWon = lazy(() => import('../last-stand/siege/TierWon.tsx'));

export function GameCard({ game }: { game: BookId }): ReactNode {
  const { name } = GAMES[game];
  const { blurb, quick, Poster } = CARDS[game];
  const memory = memoryIn(useStore(career) ?? [], game);
  const [starting, startTransition] = useTransition();
  const start = (preset: string): void =>
    startTransition(async () => {
      if (starting) return;
      await playPreset(game, preset);
    });

  return (
    <section className="game-card" data-game={game} aria-label={name} aria-busy={starting}>
      <div className="game-card-art">
        <Suspense>
          <Poster />
        </Suspense>
      </div>
      <div className="game-card-body">
        <div className="row">
          <h2 className="grow">{name}</h2>
          <Suspense>
            {'belt' in memory && <BeltWon memory={memory} />}
            {'tier' in memory && <TierWon memory={memory} />}
          </Suspense>
        </div>
        <p>{blurb}</p>
        <div className="row">
          <Button look="primary" className="game-card-play" onClick={() => start('quick')}>
            {quick}
          </Button>
          {game === 'final-stand' && <Button onClick={() => start('tournament')}>Tournament</Button>}
          {game === 'final-stand' && <Button onClick={() => start('story')}>Solo story</Button>}
          {game === 'last-stand' && <Button onClick={() => start('siege')}>Siege</Button>}
          <a className="button" href={`#/new/${game}`}>
            New game<span className="visually-hidden"> of {name}</span>
          </a>
        </div>
      </div>
    </section>
  );
}
