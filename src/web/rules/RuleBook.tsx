import './rules.css';
import { type ReactNode, use, useState } from 'react';
import type { RuleEntry } from '../../engine/narration.ts';
import { counted } from '../../engine/text/words.ts';
import { Segmented } from '../kit/controls.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { Reference } from '../kit/Term.tsx';

const FILTERS = {
  Everything: () => true,
  'Summary tables': (entry) => entry.table !== undefined,
  Rulings: (entry) => Boolean(entry.notes?.length),
} satisfies Record<string, (entry: RuleEntry) => boolean>;
type Filter = keyof typeof FILTERS;

const MARKS = { ruling: 'Ruling', house: 'House rule' };

/** The searchable rules reference of the game on screen, starting at `rule` if that is given. */
export function RuleBook({ rule }: { rule?: string | undefined }): ReactNode {
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Filter>('Everything');
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = use(Reference).filter(
    (entry) => FILTERS[filter](entry) && words.every((word) => textOf(entry).includes(word)),
  );
  const sections = [...new Set(found.map(({ section }) => section))];

  return (
    <div className="stack">
      <div className="row unprinted">
        <input
          className="rule-search"
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <Segmented
          label="Show"
          unlabelled
          value={filter}
          onChange={setFilter}
          options={(Object.keys(FILTERS) as Filter[]).map((value) => ({ value, label: value }))}
        />
      </div>
      <p className="muted" role="status">
        {found.length === 0 ? 'No rule mentions that.' : `${counted(found.length, 'entry', 'entries')}.`} A{' '}
        <b>ruling</b> settles what the book leaves open; a <b>house rule</b> departs from it.
      </p>
      {sections.map((section) => (
        <section key={section} className="stack">
          <h2 className="rule-section">{section}</h2>
          <div className="rule-entries">
            {found.map(
              (entry) => entry.section === section && <Rule key={entry.id} entry={entry} sought={entry.id === rule} />,
            )}
          </div>
        </section>
      ))}
    </div>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: 'center' }));
}

function Rule({ entry, sought }: { entry: RuleEntry; sought: boolean }): ReactNode {
  return (
    <article className="rule panel" aria-current={sought || undefined} ref={sought ? bringIntoView : null}>
      <h3>{entry.title}</h3>
      <p>{entry.text}</p>
      {entry.table && <DataTable rows={entry.table} />}
      {entry.notes?.map(({ mark, text }) => (
        <p key={text} className="rule-note">
          <b className={mark}>{MARKS[mark]}</b> {text}
        </p>
      ))}
    </article>
  );
}

function textOf({ section, title, text, notes = [], table = [] }: RuleEntry): string {
  return [section, title, text, ...notes.map((note) => `${MARKS[note.mark]} ${note.text}`), ...table.flat()]
    .join(' ')
    .toLowerCase();
}
