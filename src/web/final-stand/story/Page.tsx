import { type ReactNode, useMemo } from 'react';
import type { Event, EventOf } from '../../../games/final-stand/model/index.ts';
import { chronicle, rewardEffect, unnoted } from '../../../games/final-stand/narration/index.ts';
import { Portrait } from '../parts/Portrait.tsx';
import { findFighter, type Handle, useTable } from '../playback/handle.ts';
import { LookAgain, Shown } from './handouts.tsx';
import { PAGE_TURNS } from './whereabouts.ts';
import '../chronicle/chronicle.css';

type Line = Handle['lines'][number];

/** The second of each pair follows from the first, which has yet to be read. */
const SHARED_PAGES: readonly Event['type'][][] = [
  ['twist', 'fluff-began'],
  ['recap', 'doom'],
];
/** What the banner and the side of the page already show. */
const SHOWN_ELSEWHERE: readonly Event['type'][] = [
  'game-began',
  'session-began',
  'fluff-began',
  'level-began',
  'reward-offered',
  'draft-began',
  'session-ended',
  'healed',
  'filed',
];
const IN_GM_VOICE: readonly Event['type'][] = [
  'doom',
  'level-introduced',
  'scene',
  'checked',
  'chose',
  'came-due',
  'oracle',
  'twist',
];
/** Their lines in the log end in figures. */
const WITH_FIGURES: readonly Event['type'][] = ['claimed', 'checked', 'chose', 'came-due'];
const MOST_ASIDES = 5;

/** Where the latest page of the tale begins. */
export function pageStart(lines: readonly Line[]): number {
  const turns = ({ event }: Line, place: number): boolean =>
    PAGE_TURNS.includes(event.type) &&
    !SHARED_PAGES.some(([first, next]) => next === event.type && first === lines[place - 1]?.event.type);
  const start = Math.max(0, lines.findLastIndex(turns));
  // A level that begins on the heels of a choice would turn the page before its outcome had been read.
  const before = lines.slice(0, start).findLastIndex(({ event }) => event.type !== 'part');
  return lines[start]?.event.type === 'level-began' && lines[before]?.event.type === 'chose' ? before : start;
}

/** What a line changes, which the tale leaves out. */
function figuresOf({ event, narration }: Line): string[] {
  if (event.type === 'reward-taken') return [rewardEffect(event.reward), event.choice ?? ''].filter(Boolean);
  return WITH_FIGURES.includes(event.type) ? [unnoted(narration?.text ?? '').notes].filter(Boolean) : [];
}

interface Paragraph {
  /** The place of its first line. */
  from: number;
  line: Line;
  text: string;
  figures: string[];
}

/** The latest page as the chronicle tells it, and as the log does where the chronicle has nothing to say. */
function paragraphsOf(lines: readonly Line[]): Paragraph[] {
  const start = pageStart(lines);
  const told = chronicle(lines.map(({ event }) => event)).filter(({ kind, from }) => kind === 'text' && from >= start);
  return [...lines.entries()].slice(start).flatMap(([from, line]) => {
    if (!line.narration || SHOWN_ELSEWHERE.includes(line.event.type) || isUnspoken(line)) return [];
    if (line.event.type === 'shown') return { from, line, text: '', figures: [] };
    const passages =
      line.event.type === 'fight-ended' ? [] : told.filter((each) => each.from <= from && from <= each.at);
    const [first] = passages;
    if (!first) return isProse(line) ? [] : { from, line, text: line.narration.text, figures: [] };
    const text = passages.map((each) => each.text).join(' ');
    const end = first.at + (isUnspoken(lines[first.at + 1]) ? 2 : 1);
    return first.from === from ? { from, line, text, figures: lines.slice(from, end).flatMap(figuresOf) } : [];
  });
}

/** The Chi for a challenge comes with no words of its own, so its figures go with the challenge. */
function isUnspoken(line: Line | undefined): boolean {
  return line?.event.type === 'claimed' && line.event.words === '';
}

function isProse({ event }: Line): boolean {
  return IN_GM_VOICE.includes(event.type);
}

/** It is folded away when a new Doom follows, which is the thing to read. */
function Recap({ recap: { doom, levels }, open }: { recap: EventOf<'recap'>; open: boolean }): ReactNode {
  return (
    <details className="fs-fold" open={open}>
      <summary>The story so far</summary>
      <div className="stack">
        {doom && <p>{doom.happened}</p>}
        {[...levels.entries()].map(([place, { title, twist }]) => (
          <p key={place}>
            <strong>{title}.</strong> {twist}
          </p>
        ))}
      </div>
    </details>
  );
}

/** The latest page: all that the GM has told, and the last few things that others have said and done. */
export function Page(): ReactNode {
  const { lines, view } = useTable();
  const paragraphs = useMemo(() => paragraphsOf(lines), [lines]);
  return (
    <div className="fs-tale">
      {paragraphs.map(({ from, line, text, figures }, index) => {
        const { event, narration } = line;
        if (event.type === 'recap') {
          return <Recap key={from} recap={event} open={lines[from + 1]?.event.type !== 'doom'} />;
        }
        if (event.type === 'shown') {
          return (
            <div key={from} className="fs-exhibit stack">
              <Shown handout={event.handout} to={event.to} />
              <LookAgain event={event} />
            </div>
          );
        }
        const words = (
          <>
            {text} {figures.length > 0 && <small className="fs-receipt">{figures.join(', ')}</small>}
          </>
        );
        if (isProse(line)) {
          return (
            <p key={from} className="fs-prose">
              {words}
            </p>
          );
        }
        if (index < paragraphs.length - MOST_ASIDES) return null;
        const speaker =
          'fighter' in event && typeof event.fighter === 'string' ? findFighter(view, event.fighter) : undefined;
        return (
          <p key={from} className="fs-aside" data-tone={narration?.tone}>
            {speaker && <Portrait of={speaker.sheet} />}
            <span>{words}</span>
          </p>
        );
      })}
    </div>
  );
}
