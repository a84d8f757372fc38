import laurels from 'icon:laurels';
import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { listed } from '../../../engine/text/words.ts';
import { isChampion } from '../../../games/final-stand/advice/index.ts';
import { reversalEffects, TEMPERAMENT_RULES } from '../../../games/final-stand/content/index.ts';
import type { Action, Match } from '../../../games/final-stand/model/index.ts';
import { boutName } from '../../../games/final-stand/narration/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import { MANNERS } from '../art/manners.ts';
import { Scenery } from '../art/Scenery.tsx';
import { Tell } from '../parts/Tell.tsx';
import type { DecisionOf } from '../prompts/asking.ts';
import { Actor } from '../stage/Actor.tsx';
import { Chance, ESTIMATED } from './Chance.tsx';
import { Dossier } from './Dossier.tsx';
import { Earnings, HowToEarn } from './Earnings.tsx';
import { Heading, Offer } from './Offer.tsx';
import { Figures, LookCloser } from './Poster.tsx';
import { useTournament } from './run.ts';
import { Stall } from './Stall.tsx';
import './courtyard.css';

/** Between two matches: what the last one paid, what that will buy, and whom to fight next. */
export function Courtyard({ decision }: { decision: DecisionOf<'climb'> }): ReactNode {
  const { rung, places, standing, wares } = decision;
  const { ladder } = useTournament();
  return (
    <div className="fs-courtyard">
      <Earnings />
      {wares.length > 0 && <Stall wares={wares} standing={standing} />}
      <section className="fs-next" aria-label="The next bout">
        <Heading note={ESTIMATED}>
          {boutName(rung + 1)}
          {places.length > 1 && ': pick your fight'}
        </Heading>
        <ul className="fs-bills plain-list">
          {places.map((place) => (
            <Bill key={place} match={must(ladder[rung]?.[place])} number={rung + 1} place={place} />
          ))}
        </ul>
      </section>
      {rung === 0 && <HowToEarn />}
    </div>
  );
}

/** The poster for a match. To press it is to fight. */
function Bill({ match, number, place }: { match: Match; number: number; place: number }): ReactNode {
  const { opponent, backdrop, intro, purse } = match;
  const { name, rank, chi, temperament, reversal } = opponent;
  const rule = temperament && TEMPERAMENT_RULES[temperament];
  const climb: Action = { type: 'climb', place };
  return (
    <li data-place={place}>
      <Offer className="fs-poster fs-match" action={climb}>
        <span className="visually-hidden">Fight </span>
        <svg viewBox="-170 0 340 410" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <Scenery backdrop={backdrop} />
          <Actor
            likeness={opponent}
            pose={isChampion(match) ? MANNERS.folded : undefined}
            x={rank === 'gang' ? -30 : 0}
            y={385}
            scale={1.15}
            facing={-1}
            gang={rank === 'gang' ? [4, 4] : undefined}
          />
        </svg>
        <span className="fs-poster-text">
          <strong className="display">{name}</strong>
          <Figures of={opponent}>
            {chi > 0 && (
              <span>
                <b>{chi}</b> Chi
              </span>
            )}
          </Figures>
          {isChampion(match) && <small className="fs-aside">{intro}</small>}
          {rule && <small className="fs-habit">{rule.habit}</small>}
          {rule && <small className="fs-aside">{rule.counter}</small>}
          {reversal && (
            <small>
              <b>At half energy:</b> {listed(reversalEffects(reversal))}.
            </small>
          )}
          <span className="fs-terms">
            <span>
              <Chance after={climb} /> to win
            </span>{' '}
            <span>
              <Icon path={laurels} />{' '}
              {purse > 0 ? (
                <>
                  <b>+{purse}</b> purse
                </>
              ) : (
                'No purse'
              )}
            </span>
          </span>
        </span>
        <Tell plain of={temperament} />
        {isChampion(match) && <span className="fs-stamp">Champion</span>}
      </Offer>
      <LookCloser at={opponent}>
        <Dossier match={match} number={number} />
      </LookCloser>
    </li>
  );
}
