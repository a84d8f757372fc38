import type { ReactNode } from 'react';
import { chronicle, chronicleMarkdown, type Passage } from '../../../games/final-stand/narration/chronicle.ts';
import { Button } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { useTable } from '../handle.ts';

function Passages({ of }: { of: readonly Passage[] }): ReactNode {
  return [...of.entries()].map(([place, { kind, text }]) =>
    kind === 'text' ? (
      <p key={place}>{text}</p>
    ) : (
      <h3 key={place} className={kind}>
        {text}
      </h3>
    ),
  );
}

/** The whole tale so far. */
export function Chronicle(): ReactNode {
  const { lines, view } = useTable();
  const events = lines.map(({ event }) => event);
  const passages = chronicle(events);
  return (
    <>
      <div className="row">
        <Button onClick={() => download(view.story?.doom?.title ?? 'chronicle', 'md', chronicleMarkdown(events))}>
          Export as Markdown
        </Button>
      </div>
      <div className="fs-tale">
        {passages.length > 0 ? <Passages of={passages} /> : <p>Nothing has happened yet.</p>}
      </div>
    </>
  );
}
