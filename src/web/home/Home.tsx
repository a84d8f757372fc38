import './home.css';
import shelf from 'icon:bookshelf';
import meeple from 'icon:meeple';
import flask from 'icon:round-bottom-flask';
import type { ReactNode } from 'react';
import { Icon } from '../kit/Icon.tsx';
import { pageSeed } from '../kit/seed.ts';
import { Site } from '../site/Site.tsx';
import { Continue } from './Continue.tsx';
import { GameCard } from './GameCard.tsx';
import { Today } from './Today.tsx';

const ELSEWHERE = [
  {
    path: 'lab',
    icon: flask,
    name: 'The lab',
    blurb: 'Which Way is best? Can this hero last? Play thousands of games and see.',
  },
  {
    path: 'companion',
    icon: meeple,
    name: 'Companion',
    blurb: 'Real miniatures? Last Stand’s waves, cards and sums, beside your table.',
  },
  {
    path: 'shelf',
    icon: shelf,
    name: 'Your shelf',
    blurb: 'Characters, heroes, opponents and tables, to keep, print and share.',
  },
];

export function Home(): ReactNode {
  return (
    <Site>
      <div className="page">
        <h1 className="visually-hidden">Standfast</h1>
        {pageSeed !== undefined && (
          <p className="panel">
            Games that you start here have known dice, from the seed <code className="seed">{pageSeed}</code>.{' '}
            <a href={location.pathname}>Play with secret dice</a>
          </p>
        )}
        <Today />
        <div className="game-cards">
          <GameCard game="final-stand" />
          <GameCard game="last-stand" />
        </div>
        <Continue />
        <ul className="elsewhere plain-list">
          {ELSEWHERE.map(({ path, icon, name, blurb }) => (
            <li key={path}>
              <a className="panel" href={`#/${path}`}>
                <Icon path={icon} size="2.6rem" />
                <span>
                  <strong className="display">{name}</strong>
                  {blurb}
                </span>
              </a>
            </li>
          ))}
        </ul>
      </div>
    </Site>
  );
}
