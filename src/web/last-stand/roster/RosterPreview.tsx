import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { capitalised, counted } from '../../../engine/text/words.ts';
import { PRICES } from '../../../games/last-stand/content/index.ts';
import { type Prices, QUALITIES, type Roster, RULE_NAMES, sizeOf } from '../../../games/last-stand/model/index.ts';
import { type Corrections, type Meaning, rosterGrid, surveyRoster } from '../../../games/last-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Choose } from '../../kit/fields.tsx';
import type { PreviewProps } from '../../screens.ts';
import { RosterRow } from './RosterRow.tsx';
import './roster.css';

const ROWS_AT_ONCE = 50;

const MEANINGS: { value: Meaning; label: string }[] = [
  { value: 'unused', label: 'Not used' },
  { value: 'name', label: 'Name' },
  { value: 'quality', label: 'Quality' },
  { value: 'rules', label: 'Special rules' },
  { value: 'count', label: 'How many' },
  { value: 'cost', label: 'Points, to check' },
  { value: 'icon', label: 'Icon' },
  { value: 'token', label: 'Token' },
  { value: 'Shooter', label: 'Range of Shooter' },
  ...RULE_NAMES.map((rule) => ({ value: rule, label: `Ticked if ${rule}` })),
];

/** Shows how a roster's columns and rows were understood, and lets its owner put that right. */
export function RosterPreview(props: PreviewProps<Roster> & { prices?: Prices | undefined }): ReactNode {
  const { text, prices = PRICES, onTake, onDiscard } = props;
  const [corrections, correct] = useDraft<Corrections>('Corrections', {});
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const grid = useMemo(() => rosterGrid(text), [text]);
  const { columns, sheets, rows, roster, whyNot } = surveyRoster(grid, corrections, prices);
  const { meanings, chosen = [], omittedSheets = [] } = corrections;
  const listed = [...rows.entries()].filter(([, { sheet = '' }]) => !omittedSheets.includes(sheet));
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.scrollIntoView();
    title.current?.focus();
  }, []);

  const unread = rows.filter(({ kind }) => kind === 'faulty').length;
  const unrated = rows.some((row) => row.kind === 'faulty' && row.unrated);
  return (
    <section className="ls-roster stack" aria-label="Preview of the roster">
      <h3 ref={title} tabIndex={-1}>
        How your columns were read
      </h3>
      <div className="ls-roster-columns">
        {[...columns.entries()]
          .filter(([, { heading, example }]) => heading || example)
          .map(([place, { heading, meaning, note, example }]) => (
            <Choose
              key={place}
              label={heading || `Column ${place + 1}`}
              hint={note ?? (example ? `Such as “${example}”` : 'It is empty.')}
              value={meaning}
              options={MEANINGS}
              onChange={(meant) =>
                correct({
                  ...corrections,
                  meanings: { ...meanings, [place]: meant },
                  chosen: [...chosen.filter((other) => other !== place), place],
                })
              }
            />
          ))}
      </div>
      {sheets.length > 1 && (
        <>
          <h3>Sheets to add together</h3>
          <div className="row">
            {sheets.map((sheet) => (
              <Switch
                key={sheet}
                label={sheet}
                value={!omittedSheets.includes(sheet)}
                onChange={(wanted) =>
                  correct({
                    ...corrections,
                    omittedSheets: wanted
                      ? omittedSheets.filter((other) => other !== sheet)
                      : [...omittedSheets, sheet],
                  })
                }
              />
            ))}
          </div>
        </>
      )}
      <h3>Your miniatures</h3>
      {(unrated || corrections.quality) && (
        <div className="row">
          <Choose
            label="Quality for all that have none"
            hint="2+ is the best, and 6+ the worst."
            value={corrections.quality}
            options={[
              { value: undefined, label: 'Choose row by row' },
              ...QUALITIES.map((quality) => ({ value: quality, label: `${quality}+` })),
            ]}
            onChange={(quality) => correct({ ...corrections, quality })}
          />
        </div>
      )}
      <ul className="plain-list">
        {listed.slice(0, shown).map(([place, row]) => (
          <RosterRow
            key={place}
            row={row}
            onChange={(change) =>
              correct({
                ...corrections,
                rows: { ...corrections.rows, [place]: { ...corrections.rows?.[place], ...change } },
              })
            }
          />
        ))}
      </ul>
      {listed.length > shown && (
        <Button onClick={() => setShown(shown + ROWS_AT_ONCE)}>Show more rows ({listed.length - shown} to go)</Button>
      )}
      <div className="ls-roster-foot row">
        <p role="status">
          <strong>
            {counted(sizeOf(roster), 'miniature')} of {counted(roster.length, 'type')}.
          </strong>{' '}
          {unread > 0 && <span className="problem">{counted(unread, 'row')} will be left out.</span>}
        </p>
        <Button
          look="primary"
          whyNot={whyNot && (roster.length === 0 && unread > 0 ? 'No row is complete yet.' : `${capitalised(whyNot)}.`)}
          onClick={() => onTake(roster)}
        >
          Use this roster
        </Button>
        <Button onClick={onDiscard}>Start again</Button>
      </div>
    </section>
  );
}
