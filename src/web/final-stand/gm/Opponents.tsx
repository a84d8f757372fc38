import { type ReactNode, useState } from 'react';
import { asItStands, unlike } from '../../../games/final-stand/bots/index.ts';
import {
  type Content,
  type Encounter,
  fightersOf,
  partyOf,
  type Sheet,
} from '../../../games/final-stand/model/index.ts';
import { bookBoss, randomBoss, randomFighter, randomGang } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { Pinup } from '../parts/Portrait.tsx';
import { useTable } from '../playback/handle.ts';
import { CastCard } from '../sheets/SheetCard.tsx';
import { EditButton } from '../sheets/SheetEditor.tsx';
import { BringButton } from '../sheets/shelf.tsx';
import { Chance, Tuner } from './Chance.tsx';

/** What a fight is cast from, and whom it is weighed against. */
export interface Troupe {
  content: Content;
  party: readonly Sheet[];
  /** Opponents that the GM has at hand. */
  bench?: readonly Sheet[];
}

/** The party at this table as it stands, and the opponents of the GM's cast and bench. */
export function useTroupe(): Troupe {
  const { view, content } = useTable();
  return {
    content,
    party: partyOf(view).map(asItStands),
    bench: [...fightersOf(view.adventure?.cast ?? []), ...(view.story?.bench ?? [])],
  };
}

/** One fresh opponent of each kind, and those on the bench, to take in one click. */
export function OpponentMakers(props: Troupe & { others: readonly Sheet[]; onMake(sheet: Sheet): unknown }): ReactNode {
  const { content, party, bench = [], others, onMake } = props;
  const makers: [string, () => Sheet][] = [
    ['Fighter', () => randomFighter(uiRandom, content)],
    ['Gang', () => randomGang(uiRandom, content)],
    ['Boss', () => randomBoss(uiRandom, content, party.length)],
    ['The book’s boss', () => bookBoss(uiRandom, content)],
  ];
  const [drawn, setDrawn] = useState(() =>
    makers.map(([label, make]) => ({ label, make, sheet: unlike(make, others) })),
  );
  const tile = (key: string, label: string, sheet: Sheet, onClick: () => unknown): ReactNode => (
    <Button key={key} look="bare" className="fs-tile" onClick={onClick}>
      <Pinup of={sheet} />
      <strong>{label}</strong>{' '}
      <small>
        {sheet.energy}&nbsp;energy, {sheet.action}&nbsp;action
      </small>
    </Button>
  );
  return (
    <>
      <div className="fs-tiles fs-makers">
        {drawn.map(({ label, make, sheet }, place) =>
          tile(label, label, sheet, () => {
            setDrawn(drawn.with(place, { label, make, sheet: unlike(make, [...others, sheet]) }));
            return onMake(sheet);
          }),
        )}
        {bench.map((sheet, place) => tile(`bench ${place}`, sheet.name, sheet, () => onMake(sheet)))}
      </div>
      <div className="row">
        <BringButton kind="opponent" content={content} onSheet={onMake} />
      </div>
    </>
  );
}

interface OpponentsProps extends Troupe {
  kind: Encounter['kind'];
  opponents: readonly Sheet[];
  onChange(opponents: readonly Sheet[]): void;
  /** Takes the place of the chance and the tuner, where the opponents will not fight as they are. */
  odds?: ReactNode;
}

/** One fight's opponents, with the party's chance against them. */
export function Opponents({ kind, opponents, onChange, odds, ...troupe }: OpponentsProps): ReactNode {
  const { content, party } = troupe;
  const matchup = { party, opponents, kind };
  const replace = (text: string, replaced: Sheet[]): void => {
    onChange(replaced);
    offerUndo(text, () => onChange(opponents));
  };
  return (
    <>
      <ul className="fs-cast-cards plain-list">
        {[...opponents.entries()].map(([place, sheet]) => {
          const edit = (edited: Sheet): boolean => {
            onChange(opponents.with(place, edited));
            return true;
          };
          return (
            <CastCard key={place} sheet={sheet}>
              <EditButton sheet={sheet} content={content} onChange={edit} />
              <Opener small label="Replace" aria-label={`Replace ${sheet.name}`} title={`In place of ${sheet.name}`}>
                {(close) => (
                  <OpponentMakers
                    {...troupe}
                    others={opponents}
                    onMake={(made) => {
                      replace(`${made.name} takes the place of ${sheet.name}.`, opponents.with(place, made));
                      close();
                    }}
                  />
                )}
              </Opener>
            </CastCard>
          );
        })}
      </ul>
      <div className="fs-inline fs-odds">
        {odds ?? (
          <>
            <Chance matchup={matchup} />
            <Tuner matchup={matchup} onTuned={(tuned) => replace('The opposition is tuned.', tuned)} />
          </>
        )}
      </div>
    </>
  );
}
