import { clsx } from 'clsx';
import { memo, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import type { Screens } from '../../games.ts';
import { Button } from '../../kit/Button.tsx';
import { DiceRow } from '../../kit/Die.tsx';
import { useRule } from '../../kit/Term.tsx';
import type { EventItem, LogItem } from './journal.ts';

const PAGE = 120;
/** Someone this near the bottom, in pixels, is following the game and not reading back. */
const FOLLOWING = 60;

interface LogProps {
  label: string;
  items: readonly LogItem[];
  onRule?: ((rule: string) => void) | undefined;
  Extra?: Screens['LogExtra'];
}

/** The game so far. It keeps to its last line unless the reader has scrolled up. */
export function Log({ label, items, onRule, Extra }: LogProps): ReactNode {
  const [count, setCount] = useState(PAGE);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const told = items.filter((item) => item.type !== 'event' || item.narration);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });

  return (
    <div
      ref={list}
      className="log"
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING;
      }}
    >
      {told.length > count && (
        <Button look="quiet" small onClick={() => setCount(count * 3)}>
          Show earlier lines
        </Button>
      )}
      {told.slice(-count).map((item) => (
        <LogLine key={item.key} item={item} onRule={onRule} Extra={Extra} />
      ))}
    </div>
  );
}

const LogLine = memo(({ item, onRule, Extra }: { item: LogItem } & Pick<LogProps, 'onRule' | 'Extra'>): ReactNode => {
  switch (item.type) {
    case 'event':
      return (
        <>
          <EventLine item={item} onRule={onRule} />
          {Extra && !item.undone && <Extra event={item.event} />}
        </>
      );
    case 'note':
      return <p className="log-line log-note">{item.text}</p>;
    case 'chat':
      return (
        <p className="log-line log-chat">
          <b>
            {item.by}
            {item.to && ` (whispering to ${item.to})`}:
          </b>{' '}
          {item.text}
        </p>
      );
  }
});

function EventLine({ item, onRule }: { item: EventItem } & Pick<LogProps, 'onRule'>): ReactNode {
  const { narration, shownRolls, reason, undone } = item;
  const [open, setOpen] = useState(false);
  const rule = useRule(narration?.rule ?? '');
  const className = clsx('log-line', narration?.tone, { undone });
  const words = undone ? <del>{narration?.text}</del> : narration?.text;
  if (shownRolls.length === 0 && !rule && !reason) return <p className={className}>{words}</p>;

  return (
    <details className={className} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words}</summary>
      {reason && <small className="log-reason">Why: {reason}</small>}
      {open && (
        <div className="log-detail">
          {[...shownRolls.entries()].map(([index, { purpose, need, faces }]) => (
            <p key={index}>
              {capitalised(purpose)}
              {need !== undefined && `, ${need}+`} <DiceRow faces={faces} need={need} />
            </p>
          ))}
          {rule && onRule && (
            <Button look="bare" className="log-rule" onClick={() => onRule(rule.id)}>
              Rule: {rule.title}
            </Button>
          )}
        </div>
      )}
    </details>
  );
}
