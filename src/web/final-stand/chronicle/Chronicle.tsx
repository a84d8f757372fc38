import type { ReactNode } from 'react';
import type { Event } from '../../../games/final-stand/model/index.ts';
import { chronicle, chronicleMarkdown, type Passage } from '../../../games/final-stand/narration/index.ts';
import { Button } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { useTable } from '../playback/handle.ts';
import { HandoutSheet } from '../story/HandoutSheet.tsx';
import { ExportButton, fileName } from './ExportButton.tsx';
import './chronicle.css';

function Told({ passage: { kind, text }, event }: { passage: Passage; event: Event | undefined }): ReactNode {
  if (event?.type === 'shown') return <HandoutSheet handout={event.handout} />;
  if (kind === 'break') return <hr />;
  return kind === 'text' ? <p>{text}</p> : <h3 className={kind}>{text}</h3>;
}

/** The whole tale so far. */
export function Chronicle(): ReactNode {
  const table = useTable();
  const events = table.lines.map(({ event }) => event);
  const passages = chronicle(events);
  if (passages.length === 0) return <p>Nothing has happened yet.</p>;
  return (
    <>
      <div className="row">
        <ExportButton look="primary" />
        <Button onClick={() => download(fileName(table), 'md', chronicleMarkdown(events))}>Export as Markdown</Button>
      </div>
      <div className="fs-tale fs-chronicle">
        {[...passages.entries()].map(([place, passage]) => (
          <Told key={place} passage={passage} event={events[passage.from]} />
        ))}
      </div>
    </>
  );
}
