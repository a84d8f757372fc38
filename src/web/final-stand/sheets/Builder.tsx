import dice from 'icon:perspective-dice-six-faces-random';
import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { listed } from '../../../engine/text/words.ts';
import {
  type Content,
  dressed,
  type FinalStand,
  MAX_NAME,
  partyOf,
  type School,
  type Sheet,
  SOURCES,
  type Source,
} from '../../../games/final-stand/model/index.ts';
import { namesIn, ownQuirk, randomCharacter, randomName, rebuilt } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Stepper } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import type { NewcomerProps } from '../../screens.ts';
import { INK } from '../art/ink.ts';
import { liveryOf } from '../art/liveries.ts';
import { labelled, type Tile, Tiles, Words } from '../parts/inputs.tsx';
import { Splitter } from '../parts/Piles.tsx';
import { Pinup } from '../parts/Portrait.tsx';
import { SheetInProgress } from './SheetCard.tsx';
import { BringButton, KeepButtons } from './shelf.tsx';
import { Wardrobe } from './Wardrobe.tsx';

interface Editing {
  sheet: Sheet;
  content: Content;
  onChange(sheet: Sheet): void;
}

function NameTables({ sheet, content: { names }, onChange }: Editing): ReactNode {
  const [first = '', ...rest] = sheet.name.split(' ');
  const table = (title: string, entries: string[], named: (entry: string) => string): ReactNode => (
    <fieldset className="row">
      <legend className="field-label">{title}</legend>
      {entries.map((entry) => (
        <Button key={entry} small onClick={() => onChange({ ...sheet, name: named(entry).trim() })}>
          {entry}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <details className="fs-fold">
      <summary>The name tables</summary>
      <div className="stack">
        {table('First name', [...names.male, ...names.female], (entry) => [entry, ...rest].join(' '))}
        {table('Last name', names.last, (entry) => `${first} ${entry}`)}
      </div>
    </details>
  );
}

/** The look in words, and the one quirk that a player may replace. */
function Touches({ sheet, content, onChange }: Editing): ReactNode {
  // A stereotype from other house rules is known only by the quirks that it came with.
  const [brought] = useState(sheet.quirks);
  const given = content.stereotypes.find(({ name }) => name === sheet.stereotype)?.quirks ?? brought;
  const own = sheet.quirks.findIndex((quirk, place) => !same(quirk, given[place]));
  const [chosen, choose] = useState(Math.max(0, given.length - 1));
  const replaces = own < 0 ? chosen : own;
  const quirk = sheet.quirks[own]?.name ?? '';
  const replace = (place: number, name: string): void => {
    choose(place);
    onChange({ ...sheet, quirks: name.trim() ? given.toSpliced(place, 1, ownQuirk(name)) : given });
  };
  return (
    <div className="fs-columns">
      {(['general', ...SOURCES] as const).map((part) => (
        <Words
          key={part}
          label={part === 'general' ? 'General look' : `Sign of the ${part}`}
          most={300}
          value={sheet.look[part]}
          onChange={(cue) => onChange({ ...sheet, look: { ...sheet.look, [part]: cue } })}
        />
      ))}
      <Words label="A quirk of your own" most={MAX_NAME} value={quirk} onChange={(name) => replace(replaces, name)} />
      <Segmented
        label="In place of"
        value={replaces}
        options={given.map(({ name }, value) => ({ value, label: name }))}
        onChange={(place) => replace(place, quirk)}
      />
      <Stepper
        label="Chi to start with"
        value={sheet.chi}
        min={0}
        max={20}
        onChange={(chi) => onChange({ ...sheet, chi })}
      />
    </div>
  );
}

interface BuilderProps {
  /** Left out, it starts from a random character. */
  initial?: Sheet;
  content: Content;
  /** The rest of the party, whose stereotypes are taken. */
  others?: readonly Sheet[];
  deed: string;
  onDone(sheet: Sheet): unknown;
}

/** Makes a character, beside its sheet as it stands. */
export function Builder({ initial, content, others = [], deed, onDone }: BuilderProps): ReactNode {
  const [sheet, setSheet] = useDraft('character', () => initial ?? randomCharacter(uiRandom, content, others));
  const [step, setStep] = useState<Source | 'look' | 'touches'>('stereotype');
  const editing = { sheet, content, onChange: setSheet };
  const replace = (other: Sheet): void => {
    setSheet(other);
    offerUndo(`${other.name} takes the place of ${sheet.name}.`, () => setSheet(sheet));
  };
  return (
    <div className="fs-workshop">
      <div className="stack">
        <div className="fs-inline">
          <Words label="Name" most={MAX_NAME} value={sheet.name} onChange={(name) => setSheet({ ...sheet, name })} />
          <Button
            icon={dice}
            aria-label="Roll a name"
            tip="Roll a name"
            onClick={() => replace({ ...sheet, name: randomName(uiRandom, content, others) })}
          />
          <Button onClick={() => replace(randomCharacter(uiRandom, content, others))}>Random character</Button>
          <BringButton kind="character" content={content} onSheet={replace} />
        </div>
        <NameTables {...editing} />
        <Segmented<typeof step>
          unlabelled
          label="Part of the sheet"
          value={step}
          options={labelled([...SOURCES, 'look', 'touches'])}
          onChange={setStep}
        />
        {step === 'touches' ? (
          <Touches key={sheet.stereotype} {...editing} />
        ) : step === 'look' ? (
          <Wardrobe of={sheet} onChange={(appearance) => setSheet((now) => dressed(now, appearance))} />
        ) : (
          <SourcePicker {...editing} others={others} source={step} />
        )}
        <Splitter
          label={sheet.haze ? 'Where the dice lean, haze allowing' : `Split ${sheet.action} action`}
          value={sheet.split}
          onChange={(split) => setSheet({ ...sheet, split })}
        />
      </div>
      <SheetInProgress sheet={sheet} />
      <div className="row fs-done">
        <Button
          look="primary"
          whyNot={!sheet.name.trim() && 'Give the character a name.'}
          onClick={() => onDone(sheet)}
        >
          {deed}
        </Button>
        <KeepButtons sheet={sheet} />
      </div>
    </div>
  );
}

export function Newcomer({ content, view, replacing, onChoose }: NewcomerProps<FinalStand>): ReactNode {
  const others = partyOf(view).flatMap(({ seat, sheet }) => (seat === replacing ? [] : sheet));
  return <Builder content={content} others={others} deed="Play this character" onDone={onChoose} />;
}

function Emblem({ style }: { style: string }): ReactNode {
  const { cloth, glow, mote } = liveryOf(style);
  return (
    <svg viewBox="-34 -34 68 68" width="64" aria-hidden="true">
      <circle r="31" fill={cloth} stroke={INK} strokeWidth="3" />
      <path d={mote} fill={glow} fillRule="evenodd" stroke={INK} transform="scale(1.25)" />
    </svg>
  );
}

interface SourcePickerProps extends Editing {
  source: Source;
  /** The rest of the party, whose stereotypes are taken. */
  others: readonly Sheet[];
}

/** Every stereotype, style or form, each pictured on the character. */
function SourcePicker({ source, sheet, content, others, onChange }: SourcePickerProps): ReactNode {
  const figures = ({ energy, action }: School): string => `${energy} energy, ${action}\u00a0action`;
  const tile = (name: string, note: string): Tile<string> => {
    const taken = source === 'stereotype' && others.some(({ stereotype }) => stereotype === name);
    const picture =
      source === 'style' ? <Emblem style={name} /> : <Pinup of={{ ...sheet, portrait: undefined, [source]: name }} />;
    return { value: name, label: name, note: taken ? 'In the party' : note, picture, taken };
  };
  const names = namesIn(content);
  const tiles =
    source === 'stereotype'
      ? content.stereotypes.map(({ name, ability }) => tile(name, ability))
      : content[`${source}s`].map((school) => tile(school.name, figures(school)));
  const foreign = SOURCES.flatMap((each) => (names[each].includes(sheet[each] ?? '') ? [] : (sheet[each] ?? [])));
  // A costume, a portrait, a temperament and a reversal come from no source, so they stay.
  const remade = (from: Sheet, name: string): Sheet => ({ ...from, ...rebuilt(from, source, name, content) });
  const rebuild = (name: string): void => {
    const made = remade(sheet, name);
    onChange(made);
    const losesNothing = foreign.length === 0 && same(remade(made, sheet[source] ?? name), sheet);
    if (!losesNothing) offerUndo(`Some of your own touches went with the old ${source}.`, () => onChange(sheet));
  };
  return (
    <>
      {foreign.length > 0 && (
        <p className="muted">
          This game’s rules have no {listed(foreign, 'or')}. The character can be played as it is, but a choice below
          rebuilds it without.
        </p>
      )}
      <Tiles label={`Choose a ${source}`} value={sheet[source] ?? ''} tiles={tiles} onChange={rebuild} />
      {source === 'stereotype' && (
        <p className="muted">{content.stereotypes.find(({ name }) => name === sheet.stereotype)?.blurb}</p>
      )}
    </>
  );
}
