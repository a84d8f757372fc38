/** The chronicle as one file of HTML that needs nothing else: no script, and nothing fetched. */
import bangers from '@fontsource/bangers/files/bangers-latin-400-normal.woff2?inline';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { listed } from '../../../engine/text/words.ts';
import type { Event } from '../../../games/final-stand/model/index.ts';
import { chronicle, type Passage } from '../../../games/final-stand/narration/index.ts';
import type { Carried } from '../../../table/pictures/carried.ts';
import { InlinedPictures } from '../../pictures/usePicture.ts';
import { chosenBy } from '../art/ink.ts';
import { MANNERS } from '../art/manners.ts';
import type { Likeness } from '../art/outfit.ts';
import { extra } from '../art/townsfolk.ts';
import { Pinup, Portrait } from '../parts/Portrait.tsx';
import { HandoutSheet } from '../story/HandoutSheet.tsx';
import sheet from '../story/handout-sheet.css?raw';
import styles from './illustrated.css?raw';
import { type Illustration, illustrations } from './illustrations.ts';
import { Backdrops, Picture } from './Picture.tsx';

const FONT = `@font-face { font-family: Bangers; src: url("${bangers}") format("woff2"); }`;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";
const NOISES = ['Thwack!', 'Whump!', 'Crack!', 'Thud!', 'Wallop!', 'Knockout!'] as const;
const UNTITLED = 'A tale of Big City';

export function illustrated(all: readonly Event[], pictures: Carried = {}): string {
  const events = all.filter(({ onlyFor }) => !onlyFor);
  return `<!doctype html>${renderToStaticMarkup(
    <InlinedPictures value={pictures}>
      <Book events={events} />
    </InlinedPictures>,
  )}`;
}

function Book({ events }: { events: readonly Event[] }): ReactNode {
  const passages = chronicle(events);
  const pictures = illustrations(events);
  const title = passages.find(({ kind }) => kind === 'title')?.text;
  const ended = events.findLast(({ type }) => type.startsWith('session-') || type === 'tournament-ended');
  return (
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{title ?? UNTITLED}</title>
        <style>{FONT + sheet + styles}</style>
      </head>
      <body>
        <Backdrops of={pictures} />
        <main>
          {!title && <h1>{UNTITLED}</h1>}
          {[...passages.entries()].map(([place, passage]) => {
            const next = passages[place + 1]?.at ?? events.length;
            const following = pictures.filter(({ at }) => at >= passage.at && at < next);
            const poster = pictures.find((each) => each.type === 'poster' && each.at === passage.at);
            return [
              passage.kind === 'title' ? (
                <Bill key={place} title={passage.text} poster={poster} />
              ) : (
                <Told key={place} passage={passage} event={events[passage.from]} />
              ),
              ...following.map((picture) => <Plate key={`picture ${picture.at}`} of={picture} />),
            ];
          })}
          <p className="end">{ended?.type.endsWith('-ended') ? 'The End' : 'To be continued'}</p>
        </main>
        <footer>A game of Final Stand, played with Standfast.</footer>
      </body>
    </html>
  );
}

function Bill({ title, poster }: { title: string; poster: Illustration | undefined }): ReactNode {
  return (
    <header>
      <p className="presents">Big City presents</p>
      <h1>{title}</h1>
      {poster?.type === 'poster' && (
        <>
          <Picture of={poster} />
          <p className="starring">Starring {listed(poster.party.map(({ name }) => name))}</p>
        </>
      )}
    </header>
  );
}

function Told({ passage: { kind, text }, event }: { passage: Passage; event: Event | undefined }): ReactNode {
  if (kind === 'break') return <hr />;
  if (kind !== 'text') {
    const [, number, name] = /^(?:(Chapter \d+|Bout \d+ of \d+|The final): )?(.*)$/s.exec(text) ?? [];
    return (
      <h2>
        {number && <small>{number} </small>}
        {name}
      </h2>
    );
  }
  if (event?.type === 'shown') return <HandoutSheet handout={event.handout} />;
  const speaker = event?.type === 'scene' && event.speaker;
  return (
    <p className={event?.type === 'doom' ? 'doom' : undefined}>
      {speaker && <Portrait of={extra(speaker)} face="talking" />}
      {text}
    </p>
  );
}

/** A poster's own picture is in the bill, and its cast comes after the Doom. */
function Plate({ of }: { of: Illustration }): ReactNode {
  if (of.type === 'poster') return <Cast of={of.cast} />;
  return (
    <figure className={of.type}>
      <Picture of={of} />
      {of.type === 'blow' && (
        <figcaption aria-hidden="true">{of.special ? `${of.hit.technique}!` : chosenBy(`${of.at}`, NOISES)}</figcaption>
      )}
    </figure>
  );
}

function Cast({ of }: { of: readonly Likeness[] }): ReactNode {
  return (
    <ul className="cast" aria-label="The cast">
      {[...of.entries()].map(([place, each]) => (
        <li key={place}>
          <Pinup of={each} pose={each.form ? undefined : MANNERS.stand} aura={Boolean(each.form)} />
          <b>{each.name}</b>
          {each.stereotype ?? (each.style && each.form && `${each.style} ${each.form}`)}
        </li>
      ))}
    </ul>
  );
}
