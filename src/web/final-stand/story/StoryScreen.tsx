import type { ReactNode } from 'react';
import { doomsFate } from '../../../games/final-stand/bots/index.ts';
import { type Phase, partyOf, type Story } from '../../../games/final-stand/model/index.ts';
import { Term } from '../../kit/Term.tsx';
import { MANNERS } from '../art/manners.ts';
import { extra } from '../art/townsfolk.ts';
import { nameOf, useTable } from '../playback/handle.ts';
import { Tableau } from '../stage/Tableau.tsx';
import { blockingOf } from './blocking.ts';
import { Page } from './Page.tsx';
import { whereabouts } from './whereabouts.ts';
import './story.css';
import { listed } from '../../../engine/text/words.ts';
import { Prize } from '../parts/Prize.tsx';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { Outlook } from '../prompts/story/stakes.tsx';
import { CastCard } from '../sheets/SheetCard.tsx';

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
  const { backdrop, picture, level } = whereabouts(table);
  const phase = beat?.event.type === 'level-began' ? 'level' : story.phase;
  const { speaker, poseOf } = blockingOf(table.lines.map(({ event }) => event));
  const fate = view.gm === 'computer' && doomsFate(story);
  const curtainCall = outcome && ((fate ? fate === 'stopped' : outcome.result === 'won') ? MANNERS.cheer : MANNERS.bow);
  const party = partyOf(view).map(({ id, sheet }) => ({ sheet, pose: curtainCall ?? poseOf(id, sheet.name) }));
  return (
    <>
      <Tableau
        backdrop={backdrop}
        picture={picture}
        party={party}
        speaker={speaker ? { sheet: extra(speaker), pose: speaker.pose } : undefined}
        beat={beat}
      >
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

/** Who has yet to say or do something in this fluff. */
function Owing({ story: { owesLine, owesDeed } }: { story: Story }): ReactNode {
  const { view } = useTable();
  const debts: [string, string[]][] = [
    ['a line and a deed', owesLine.filter((id) => owesDeed.includes(id))],
    ['a line', owesLine.filter((id) => !owesDeed.includes(id))],
    ['a deed', owesDeed.filter((id) => !owesLine.includes(id))],
  ];
  return debts.map(
    ([what, ids]) =>
      ids.length > 0 && (
        <p key={what} className="muted">
          Owing {what}: {listed(ids.map((id) => nameOf(view, id)))}.
        </p>
      ),
  );
}

/** Beside the page: the score, the party, and what it is playing for. */
function Stakes({ story }: { story: Story }): ReactNode {
  const { view, lines } = useTable();
  const { score, rewards, phase, level } = story;
  // The GM may have begun a fight of another kind than was planned.
  const fought = lines.slice(lines.findLastIndex(({ event }) => event.type === 'level-began')).flatMap(({ event }) => {
    if (event.type === 'fight-avoided') return 'avoided';
    return event.type === 'fight-began' && ['normal', 'major'].includes(event.kind) ? event.kind : [];
  });
  return (
    <section className="fs-stakes stack" aria-label="How things stand">
      <p className="fs-score display">
        Players <b>{score.players}</b> : <b>{score.gm}</b> GM
      </p>
      {phase === 'level' && level && (
        <ol className="fs-fights plain-list" aria-label="This level’s fights">
          {[...level.plan.fights.entries()].map(([place, { kind, alone }]) => (
            <li key={place} className={level.results[place]}>
              {alone ? 'lone' : (fought[place] ?? kind)} fight{level.results[place] && `: ${level.results[place]}`}
            </li>
          ))}
        </ol>
      )}
      <Outlook story={story} />
      {phase === 'ended' ? (
        <ul className="fs-cast-cards plain-list" aria-label="The party as it goes on">
          {partyOf(view).map(({ id, sheet }) => (
            <CastCard key={id} sheet={{ ...sheet, chi: 0 }} />
          ))}
        </ul>
      ) : (
        <StandingBoard />
      )}
      {phase === 'fluff' && <Owing story={story} />}
      {rewards.length > 0 && (
        <>
          <h3>At stake</h3>
          <ul className="fs-at-stake plain-list">
            {[...rewards.entries()].map(([place, { reward }]) => (
              <li key={place}>
                <Prize of={reward} />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
