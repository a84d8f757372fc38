import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Random } from '../../../engine/random.ts';
import { USUAL_CHI } from '../../../games/final-stand/bots/index.ts';
import { builtIn } from '../../../games/final-stand/content/index.ts';
import {
  type Adventure,
  type AdventureFault,
  type AdventureLevel,
  adventureFaults,
  BACKDROPS,
  fightersOf,
  MAX_LEVELS,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Drafts, useDraft } from '../../kit/drafts.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { downloadWithPictures } from '../../pictures/files.ts';
import { AddMember, filledTo, type Member, Party } from '../setup/Party.tsx';
import { Cast } from './Cast.tsx';
import { type Editing, itemsOf, partOf } from './editing.ts';
import { textOf, titleOf } from './file.ts';
import { Handouts } from './Handouts.tsx';
import { Level } from './Level.tsx';
import { AddButton, MoveButtons, RemoveButton } from './lists.tsx';
import { Poster } from './Poster.tsx';
import { Premise } from './Premise.tsx';
import { StartButtons, USUAL_PARTY } from './StartButtons.tsx';
import { Steps, type Workshop } from './Steps.tsx';
import './editor.css';

const PAGES = { doom: 'The Doom', cast: 'Cast', handouts: 'Handouts', party: 'The party', opening: 'Opening' } as const;

/** A level's page goes by its place. */
type Page = keyof typeof PAGES | number;

interface Bookmark {
  page: Page;
  unfolded?: number | undefined;
}

/** Where a fault is put right. */
function bookmarkOf({ path: [part, place, within, step] }: AdventureFault): Bookmark | undefined {
  if (part === 'opening') return { page: part, unfolded: Number(place) };
  if (part === 'cast' || part === 'handouts') return { page: part };
  if (part !== 'levels') return { page: 'doom' };
  return place === undefined
    ? undefined
    : { page: Number(place), unfolded: within === 'steps' ? Number(step) : undefined };
}

function freshLevel(place: number): AdventureLevel {
  const twists = { players: [], gm: [], even: [] };
  return {
    title: `Level ${place + 1}`,
    hook: '',
    environment: '',
    backdrop: uiRandom.pick(BACKDROPS),
    notes: '',
    steps: [],
    twists,
  };
}

export function Editor({ adventure, status }: { adventure: Editing<Adventure>; status: ReactNode }): ReactNode {
  const [{ page: wanted, unfolded }, turnTo] = useState<Bookmark>(() => history.state?.bookmark ?? { page: 'doom' });
  // The page of the editor outlasts a reload, and a visit to somewhere else and back.
  useEffect(() => history.replaceState({ bookmark: { page: wanted, unfolded } }, ''), [wanted, unfolded]);
  const [stated, setParty] = useDraft<readonly Member[] | null>('party', null);
  const party = stated ?? filledTo(USUAL_PARTY, [], new Random('party'), builtIn);
  const heading = useRef<HTMLHeadingElement>(null);

  const levels = partOf(adventure, 'levels');
  const level = typeof wanted === 'number' ? itemsOf(levels)[wanted] : undefined;
  const page = typeof wanted === 'number' && !level ? 'doom' : wanted;
  const faults = adventureFaults(adventure.value);
  const faultsOn = (some: Page): AdventureFault[] => faults.filter((fault) => bookmarkOf(fault)?.page === some);
  const nameOf = (some: Page): string => (typeof some === 'number' ? `Level ${some + 1}` : PAGES[some]);
  const troupe = { content: builtIn, party: party.map(({ sheet }) => sheet), bench: fightersOf(adventure.value.cast) };
  const workshop: Workshop = { adventure, troupe, unfolded, unfold: (place) => turnTo({ page, unfolded: place }) };
  const steps = {
    workshop,
    faultsAt: (place: number) => faultsOn(page).filter((fault) => bookmarkOf(fault)?.unfolded === place),
  };

  const visit = (bookmark: Bookmark): void => {
    flushSync(() => turnTo(bookmark));
    heading.current?.focus();
    if (bookmark.unfolded !== undefined) document.querySelector('.fs-steps [aria-expanded=true]')?.scrollIntoView();
  };
  const tab = (some: Page, label: ReactNode): ReactNode => (
    <Button
      look="bare"
      className="fs-leaf"
      aria-current={some === page ? 'page' : undefined}
      onClick={() => visit({ page: some })}
    >
      {label}
    </Button>
  );

  return (
    <div className="page fs-adventure-editor">
      <Poster adventure={adventure.value} level={level?.value}>
        <h1>{titleOf(adventure.value)}</h1>
      </Poster>
      <div className="row">
        <StartButtons adventure={adventure.value} party={party} />
        <Button onClick={() => downloadWithPictures(titleOf(adventure.value), 'yaml', textOf(adventure.value))}>
          Export
        </Button>
        {status}
      </div>
      <div className="fs-binder">
        <div className="stack">
          <nav className="fs-contents" aria-label="The adventure’s pages">
            {tab('doom', PAGES.doom)}
            {tab(
              'cast',
              <>
                {PAGES.cast} <small>{adventure.value.cast.length}</small>
              </>,
            )}
            {tab(
              'handouts',
              <>
                {PAGES.handouts} <small>{adventure.value.handouts.length}</small>
              </>,
            )}
            {tab(
              'party',
              <>
                {PAGES.party} <small>{party.length}</small>
              </>,
            )}
            {tab('opening', PAGES.opening)}
            <ol className="plain-list">
              {[...levels.value.entries()].map(([place, { title }]) => (
                <li key={place}>
                  {tab(place, `${place + 1}. ${title}`)}
                  {place === page && (
                    <MoveButtons list={levels} place={place} name={title} onMoved={(to) => turnTo({ page: to })} />
                  )}
                </li>
              ))}
            </ol>
            <AddButton
              list={levels}
              most={MAX_LEVELS}
              make={() => freshLevel(levels.value.length)}
              onAdded={(place) => visit({ page: place })}
            >
              Add a level
            </AddButton>
          </nav>
          {faults.length > 0 && (
            <section className="fs-lacks" aria-label="What it lacks">
              <h2>What it lacks</h2>
              <ul className="plain-list">
                {[...faults.entries()].map(([place, fault]) => {
                  const bookmark = bookmarkOf(fault);
                  return (
                    <li key={place}>
                      {bookmark ? (
                        <Button look="bare" onClick={() => visit(bookmark)}>
                          <b>
                            {nameOf(bookmark.page)}
                            {bookmark.unfolded !== undefined && `, step ${bookmark.unfolded + 1}`}:
                          </b>{' '}
                          {fault.message}
                        </Button>
                      ) : (
                        fault.message
                      )}
                    </li>
                  );
                })}
              </ul>
            </section>
          )}
        </div>
        <section className="stack fs-leaves" aria-label={nameOf(page)}>
          <div className="row">
            <h2 ref={heading} tabIndex={-1} className="grow">
              {nameOf(page)}
            </h2>
            {level && <RemoveButton list={levels} place={Number(page)} name={level.value.title || nameOf(page)} />}
          </div>
          <Drafts name={page}>
            {page === 'doom' && <Premise adventure={adventure} />}
            {page === 'cast' && <Cast adventure={adventure} troupe={troupe} />}
            {page === 'handouts' && <Handouts adventure={adventure} />}
            {page === 'party' && (
              <>
                <p className="muted">
                  Each fight is weighed against these characters, rested and with {USUAL_CHI} Chi each, and a game that
                  you start from here begins with them. They are no part of the adventure’s file.
                </p>
                <Party
                  party={party}
                  content={builtIn}
                  duel={false}
                  botAt={(place) => party[place]?.bot ?? null}
                  onChange={setParty}
                />
                <div className="row">
                  <AddMember party={party} content={builtIn} onChange={setParty} />
                </div>
              </>
            )}
            {page === 'opening' && (
              <>
                <p className="muted">The fluff before the first level: how the party hears of the Doom.</p>
                <Steps {...steps} steps={partOf(adventure, 'opening')} inLevel={false} />
              </>
            )}
            {level && (
              <Level level={level}>
                <Steps {...steps} steps={partOf(level, 'steps')} inLevel />
              </Level>
            )}
          </Drafts>
        </section>
      </div>
    </div>
  );
}
