import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { namesIn, rebuilt } from '../../../games/final-stand/characters/character.ts';
import { SOURCES } from '../../../games/final-stand/model/sheet.ts';
import type { Content, School, Sheet, Source } from '../../../games/final-stand/types.ts';
import { INK } from '../art/ink.ts';
import { liveryOf } from '../art/liveries.ts';
import { type Tile, Tiles } from '../parts/inputs.tsx';
import { Pinup } from '../parts/Portrait.tsx';

function Emblem({ style }: { style: string }): ReactNode {
  const { cloth, glow, mote } = liveryOf(style);
  return (
    <svg viewBox="-34 -34 68 68" width="64" aria-hidden="true">
      <circle r="31" fill={cloth} stroke={INK} strokeWidth="3" />
      <path d={mote} fill={glow} fillRule="evenodd" stroke={INK} transform="scale(1.25)" />
    </svg>
  );
}

interface SourcePickerProps {
  source: Source;
  sheet: Sheet;
  content: Content;
  /** The rest of the party, whose stereotypes are taken. */
  others: readonly Sheet[];
  onChange(sheet: Sheet): void;
}

/** Every stereotype, style or form, each pictured on the character. */
export function SourcePicker({ source, sheet, content, others, onChange }: SourcePickerProps): ReactNode {
  const figures = ({ energy, action }: School): string => `${energy} energy, ${action}\u00a0action`;
  const tile = (name: string, note: string): Tile<string> => {
    const taken = source === 'stereotype' && others.some(({ stereotype }) => stereotype === name);
    const picture = source === 'style' ? <Emblem style={name} /> : <Pinup of={{ ...sheet, [source]: name }} />;
    return { value: name, label: name, note: taken ? 'In the party' : note, picture, taken };
  };
  const tiles =
    source === 'stereotype'
      ? content.stereotypes.map(({ name, ability }) => tile(name, ability))
      : content[`${source}s`].map((school) => tile(school.name, figures(school)));
  const names = namesIn(content);
  const foreign = SOURCES.flatMap((each) => (names[each].includes(sheet[each] ?? '') ? [] : (sheet[each] ?? [])));
  return (
    <>
      {foreign.length > 0 && (
        <p className="muted">
          This game’s rules have no {listed(foreign, 'or')}. The character can be played as it is, but a choice below
          rebuilds it without.
        </p>
      )}
      <Tiles
        label={`Choose a ${source}`}
        value={sheet[source] ?? ''}
        tiles={tiles}
        onChange={(name) => onChange(rebuilt(sheet, source, name, content))}
      />
      {source === 'stereotype' && (
        <p className="muted">{content.stereotypes.find(({ name }) => name === sheet.stereotype)?.blurb}</p>
      )}
    </>
  );
}
