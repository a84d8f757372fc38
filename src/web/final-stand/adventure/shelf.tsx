import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../engine/text/words.ts';
import { builtIn } from '../../../games/final-stand/content/index.ts';
import { type Adventure, adventureFaults } from '../../../games/final-stand/model/index.ts';
import { readDraft } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { downloadWithPictures } from '../../pictures/files.ts';
import type { ShelfSection } from '../../screens.ts';
import { shelve } from '../../shelf/useShelf.ts';
import { adventureIn, EXAMPLE, editorAddress, titleOf } from './file.ts';
import { Poster } from './Poster.tsx';
import { StartButtons } from './StartButtons.tsx';
import './shelf.css';

function useAdventure(text: string): Adventure {
  return useMemo(() => adventureIn(text), [text]);
}

/** It says no more than the players hear as the game session opens. */
function Card({ text }: { text: string }): ReactNode {
  const adventure = useAdventure(text);
  const lacks = adventureFaults(adventure).length;
  return (
    <article className="fs-adventure-card">
      <Poster adventure={adventure}>
        <h2>{titleOf(adventure)}</h2>
      </Poster>
      <div className="stack">
        <p>{adventure.doom.happened}</p>
        {lacks > 0 && <strong className="problem">Unfinished: it lacks {counted(lacks, 'thing')}.</strong>}
        <div className="row">
          <StartButtons adventure={adventure} />
        </div>
      </div>
    </article>
  );
}

function Lead(): ReactNode {
  const name = titleOf(useAdventure(EXAMPLE));
  return (
    <div className="fs-adventure-lead">
      <section className="stack" aria-label="Your own">
        <h2>A whole game session, ready to run</h2>
        <p>
          Write the Doom, a cast, handouts, and levels with their scenes, checks and fights. At the table you step
          through it and depart from it as you like, or hand it to the computer and play.
        </p>
        <div className="row">
          <a className="button primary fs-begin" href="#/adventure/new">
            Write an adventure
          </a>
        </div>
      </section>
      <section className="stack" aria-label="The example">
        <Card text={EXAMPLE} />
        <div className="row">
          <b>The example</b>
          <a className="button small" href="#/adventure/example">
            Read it, spoilers and all
          </a>
          <Button small onClick={() => shelve({ kind: 'adventure', name, text: EXAMPLE })}>
            Copy it
          </Button>
          <Button small onClick={() => downloadWithPictures(name, 'yaml', EXAMPLE)}>
            Export it
          </Button>
        </div>
      </section>
    </div>
  );
}

export const ADVENTURES: ShelfSection = {
  kind: 'adventure',
  title: 'Adventures',
  extension: 'yaml',
  read(text) {
    const { value, warnings } = readDraft(text, builtIn);
    return { name: titleOf(value), text, warnings };
  },
  Card,
  Lead,
  editorAddress,
};
