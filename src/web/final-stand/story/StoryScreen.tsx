import type { ReactNode } from 'react';
import { partyOf } from '../../../games/final-stand/fight/fighter.ts';
import type { Phase, Story } from '../../../games/final-stand/types.ts';
import { Term } from '../../kit/Term.tsx';
import { POSES } from '../art/poses.ts';
import { useTable } from '../handle.ts';
import { Tableau } from '../stage/Tableau.tsx';
import { Page } from './Page.tsx';
import { Stakes } from './Stakes.tsx';
import { whereabouts } from './whereabouts.ts';
import './story.css';

const ACTS: readonly [phase: Phase, rule: string][] = [
  ['doom', 'The Doom'],
  ['rewards', 'Rewards'],
  ['fluff', 'Fluff'],
  ['level', 'Level'],
  ['twist', 'Twist'],
  ['draft', 'Draft'],
];

/** Between fights: the party on a poster, and the latest page of the tale. */
export function StoryScreen({ story }: { story: Story }): ReactNode {
  const table = useTable();
  const { view, beat, outcome } = table;
  const { backdrop, level } = whereabouts(table);
  const phase = beat?.event.type === 'level-began' ? 'level' : story.phase;
  const actor = beat && 'fighter' in beat.event ? beat.event.fighter : null;
  const party = partyOf(view).map(({ id, sheet }) => ({
    sheet,
    pose: id === actor || outcome?.result === 'won' ? POSES.triumph : outcome ? POSES.salute : undefined,
  }));
  return (
    <>
      <Tableau backdrop={backdrop} party={party} beat={beat}>
        <hgroup className="fs-title">
          <p>{level ? `Level ${level.level}` : `Game session ${story.session}`}</p>
          <h2>{level?.title ?? story.doom?.title ?? 'Big City waits'}</h2>
        </hgroup>
      </Tableau>
      <ol className="fs-acts plain-list" aria-label="The course of a game session">
        {ACTS.map(([act, rule]) => (
          <li key={act} aria-current={act === phase ? 'step' : undefined}>
            <Term rule={rule}>{act}</Term>
          </li>
        ))}
      </ol>
      <Page />
      <Stakes story={story} />
    </>
  );
}
