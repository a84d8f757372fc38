import { MAX_NAME } from '../../table/model/limits.ts';
import { connection } from '../connection/connect.ts';
import { downloadBackup } from '../home/backups.ts';
import { Drafts } from '../kit/drafts.tsx';
import { Opener } from '../kit/Opener.tsx';
import { TextForm } from '../kit/TextForm.tsx';
import './shelf.css';
import bookshelf from 'icon:bookshelf';
import { type ReactNode, use, useState } from 'react';
import { flushSync } from 'react-dom';
import { BOOK_IDS, type BookId } from '../../engine/box.ts';
import { InputError, messageOf } from '../../engine/errors.ts';
import { SHELF_KINDS, type ShelfItem } from '../../table/model/shelf.ts';
import { loadScreens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Segmented } from '../kit/controls.tsx';
import { FileDrop } from '../kit/FileDrop.tsx';
import { Reference } from '../kit/Term.tsx';
import { showProblem, toast } from '../kit/toast.tsx';
import { Empty, SafetyNet } from '../kit/Waiting.tsx';
import { downloadWithPictures } from '../pictures/files.ts';
import type { ShelfSection } from '../screens.ts';
import { Site } from '../site/Site.tsx';
import { readPack } from './packs.ts';
import { usePreview } from './usePreview.tsx';
import { rename, shelve, unshelve, useShelf } from './useShelf.ts';

type Reading = ReturnType<ShelfSection['read']>;
type Section = Omit<ShelfSection, 'read'> & { game: BookId; read(text: string): Reading | Promise<Reading> };

const PACKS: Section = {
  game: 'final-stand',
  kind: 'pack',
  title: 'House rules',
  extension: 'yaml',
  read: (text) => readPack(text).then(({ value, warnings }) => ({ ...value, warnings })),
  Card: ({ text }) => <pre className="panel shelf-text shelf-pack">{text}</pre>,
};

export default function ShelfPage({ opensAt }: { opensAt: string | undefined }): ReactNode {
  const games = { 'final-stand': use(loadScreens('final-stand')), 'last-stand': use(loadScreens('last-stand')) };
  const sections: Section[] = [
    ...BOOK_IDS.flatMap((game) => games[game].shelf.map((section) => ({ ...section, game }))),
    PACKS,
  ];
  const everything = useShelf();
  const [chosen, setKind] = useState(SHELF_KINDS.find((each) => each === opensAt));
  const previewing = usePreview<string>('Shelf preview');
  const inUse = (some: Section): unknown =>
    previewing.held ? some.preview : everything.some((item) => item.kind === some.kind);
  const kind = chosen ?? sections.find(inUse)?.kind ?? 'character';
  const [printing, setPrinting] = useState<ShelfItem>();
  const [stray, setStray] = useState<{ home: Section; source: string; fileName: string | undefined }>();
  const section = sections.find((other) => other.kind === kind) ?? PACKS;
  const items = everything.filter((item) => item.kind === kind);

  function show(next: ShelfItem['kind']): void {
    setKind(next);
    // Back from an editor or a game comes to the same section.
    history.replaceState(null, '', `#/shelf/${next}`);
    setStray(undefined);
  }

  async function keep(home: Section, source: string, fileName?: string): Promise<boolean> {
    const { name: own, text, warnings } = await home.read(source);
    // A roster has no name but its file's.
    const name =
      (home.kind === 'roster' &&
        fileName
          ?.replace(/\.\w+$/, '')
          .slice(0, 60)
          .trim()) ||
      own;
    const kept = await shelve({ kind: home.kind, name, text });
    if (warnings.length > 0) toast(warnings.join(' '), true);
    show(home.kind);
    return kept;
  }

  async function bring(home: Section, text: string, fileName?: string): Promise<unknown> {
    if (!home.preview) return keep(home, text, fileName);
    await home.read(text);
    previewing.open(home.preview, { text, fileName });
    return show(home.kind);
  }

  async function add(source: string, fileName?: string): Promise<void> {
    try {
      await bring(section, source, fileName);
    } catch (error) {
      const home = await sectionThatReads(source, sections);
      setStray(home && { home, source, fileName });
      // What cannot be read as it stands may still be put right in a preview.
      if (!home && section.preview) return previewing.open(section.preview, { text: source, fileName });
      if (!home) throw error;
      const misread = home.game === section.game ? ` Read for ${section.title}: ${messageOf(error)}` : '';
      throw new InputError(`this looks like something for ${home.title}.${misread}`);
    }
  }

  function printOnly(item: ShelfItem | undefined): void {
    flushSync(() => setPrinting(item));
    addEventListener('afterprint', () => setPrinting(undefined), { once: true });
    print();
  }

  return (
    <Site title="Your shelf" game={section.game}>
      <Reference value={games[section.game].reference}>
        <div className="page">
          <div className="stack unprinted">
            <h1 className="page-title">Your shelf</h1>
            <div className="row">
              <Segmented
                label="Show"
                unlabelled
                value={kind}
                onChange={show}
                options={sections.map(({ kind, title }) => ({
                  value: kind,
                  label: `${title} (${everything.filter((item) => item.kind === kind).length})`,
                }))}
              />
              {items.length > 1 && !section.editorAddress && (
                <Button onClick={() => printOnly(undefined)}>Print them all</Button>
              )}
            </div>
            {connection.shelfInBrowser() && (
              <div className="row panel">
                <p className="grow muted">
                  What you shelve here is kept in this browser alone, and is in no backup of the server. The link that
                  the server prints opens its own shelf.
                </p>
                <Button
                  small
                  whyNot={everything.length === 0 && 'The shelf is empty.'}
                  onClick={() => downloadBackup([], 'shelf').catch(showProblem)}
                >
                  Back it up
                </Button>
              </div>
            )}
            {items.length === 0 && !section.Lead && (
              <Empty icon={bookshelf}>
                Nothing here yet. Keep something while setting up a <a href={`#/new/${section.game}`}>new game</a>, or
                add it below.
              </Empty>
            )}
          </div>
          <ul className="shelf-items plain-list">
            {items.map((item) => (
              <li key={item.name} className={printing && printing.name !== item.name ? 'stack unprinted' : 'stack'}>
                <SafetyNet instead={(problem) => <AsWritten text={item.text} problem={problem} />}>
                  <section.Card text={item.text} />
                </SafetyNet>
                <fieldset className="row unprinted" aria-label={item.name}>
                  <b>{item.name}</b>
                  <Button small onClick={() => downloadWithPictures(item.name, section.extension, item.text)}>
                    Export
                  </Button>
                  {section.editorAddress ? (
                    <a className="button small" href={section.editorAddress(item.name)}>
                      Edit
                    </a>
                  ) : (
                    <>
                      <Button small onClick={() => printOnly(item)}>
                        Print
                      </Button>
                      <Opener small label="Rename" title={`Rename ${item.name}`}>
                        {(done) => (
                          <Drafts name={`${kind} ${item.name}`}>
                            <TextForm
                              label="Name"
                              deed="Rename"
                              primary
                              initial={item.name}
                              maxLength={MAX_NAME}
                              onSubmit={async (name) => {
                                const renamed = await rename(item, name);
                                if (renamed) done();
                                return renamed;
                              }}
                            />
                          </Drafts>
                        )}
                      </Opener>
                    </>
                  )}
                  <Button
                    small
                    look="quiet"
                    onClick={() => {
                      show(kind);
                      return unshelve(item);
                    }}
                  >
                    Discard
                  </Button>
                </fieldset>
              </li>
            ))}
          </ul>
          {section.Lead && <section.Lead />}
          <div className="shelf-add stack unprinted">
            {previewing.view(section.preview, (text, fileName) => keep(section, text, fileName)) ?? (
              <FileDrop key={kind} label={`Add to ${section.title}`} placeholder={EXAMPLES[kind]} onText={add} />
            )}
            {stray && (
              <Button look="primary" onClick={() => bring(stray.home, stray.source, stray.fileName)}>
                Add it to {stray.home.title}
              </Button>
            )}
          </div>
        </div>
      </Reference>
    </Site>
  );
}

/** Cards know only the books, so a sheet that was made under house rules may have none. */
function AsWritten({ text, problem }: { text: string; problem: string }): ReactNode {
  return (
    <div className="panel stack">
      <pre className="shelf-text">{text}</pre>
      <small className="muted">This has no card without the house rules that it was made under. {problem}</small>
    </div>
  );
}

const EXAMPLES: Record<ShelfItem['kind'], string> = {
  character: 'Mei Sung, the Old Master, Way of the Gentle Crane, 5/4/2',
  opponent: 'name: Dock Thug\nenergy: 20\naction: 10',
  hero: 'Marsh Warden: Q3+, Armored, Shooter (medium)',
  roster: 'name,quality,rules,count\nBog Rat,6+,,12',
  table: 'A table exported from the terrain editor',
  adventure: 'An adventure’s file, with or without its pictures',
  pack: 'name: Our house rules\nlast-stand:\n  …',
};

/** Where a file belongs that was brought to the wrong part of the shelf. */
async function sectionThatReads(source: string, sections: Section[]): Promise<Section | undefined> {
  const attempts = await Promise.allSettled(sections.map(async (section) => section.read(source)));
  return sections.find((_, index) => attempts[index]?.status === 'fulfilled');
}
