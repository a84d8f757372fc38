import { type ReactNode, useState } from 'react';
import {
  type Content,
  MAX_ACTION,
  MAX_COST,
  MAX_DAMAGE,
  MAX_ENERGY,
  MAX_NAME,
  MAX_STAKE,
  MAX_STARTING_CHI,
  RANKS,
  type Sheet,
  SOURCES,
  sheetSchema,
} from '../../../games/final-stand/model/index.ts';
import { catalogueOf, namesIn, refigured } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Choose, NumberField } from '../../kit/fields.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { labelled, SkillPicker, Words } from '../parts/inputs.tsx';
import { Splitter } from '../parts/Piles.tsx';
import { summaryOf } from '../parts/techniques.ts';
import { mergedSheet } from './merge.ts';
import { SheetInProgress } from './SheetCard.tsx';
import { KeepButtons } from './shelf.tsx';
import { TemperamentField } from './TemperamentField.tsx';
import { LookButton } from './Wardrobe.tsx';

interface SectionProps {
  sheet: Sheet;
  onChange(change: Partial<Sheet>): void;
}

/** The specials or the basic techniques, each open to renaming and refiguring. */
function Techniques({
  sheet: { attacks, defences },
  onChange,
  special,
}: SectionProps & { special: boolean }): ReactNode {
  const remove = (name: string, change: Partial<Sheet>, back: Partial<Sheet>): ReactNode =>
    special && (
      <Button
        look="quiet"
        aria-label={`Remove ${name}`}
        onClick={() => {
          onChange(change);
          offerUndo(`${name} is removed.`, () => onChange(back));
        }}
      >
        ✕
      </Button>
    );
  return (
    <>
      {[...attacks.entries()]
        .filter(([, attack]) => attack.special === special)
        .map(([place, attack]) => {
          const edit = (change: Partial<typeof attack>): void =>
            onChange({ attacks: attacks.with(place, { ...attack, ...change }) });
          return (
            <div key={place} className="fs-inline fs-technique" data-kind={attack.kind}>
              <Words label={attack.kind} most={MAX_NAME} value={attack.name} onChange={(name) => edit({ name })} />
              <NumberField
                label="Cost"
                value={attack.cost}
                min={1}
                max={MAX_COST}
                onChange={(cost) => edit({ cost })}
              />
              <NumberField
                label="Damage"
                value={attack.damage}
                min={0}
                max={MAX_DAMAGE}
                onChange={(damage) => edit({ damage })}
              />
              {remove(attack.name, { attacks: attacks.toSpliced(place, 1) }, { attacks })}
            </div>
          );
        })}
      {[...defences.entries()]
        .filter(([, defence]) => !defence.basic === special)
        .map(([place, defence]) => {
          const edit = (change: Partial<typeof defence>): void =>
            onChange({ defences: defences.with(place, { ...defence, ...change }) });
          return (
            <div key={place} className="fs-inline fs-technique" data-kind={defence.kind}>
              <Words label="Defence" most={MAX_NAME} value={defence.name} onChange={(name) => edit({ name })} />
              <NumberField
                label="Stake"
                value={defence.stake}
                min={1}
                max={MAX_STAKE}
                onChange={(stake) => edit({ stake })}
              />
              <NumberField label="Needs" value={defence.need} min={2} max={6} onChange={(need) => edit({ need })} />
              {remove(defence.name, { defences: defences.toSpliced(place, 1) }, { defences })}
            </div>
          );
        })}
    </>
  );
}

function AddSpecial({
  sheet: { attacks, defences },
  onChange,
  content,
}: SectionProps & { content: Content }): ReactNode {
  const catalogue = catalogueOf(content);
  const options = [
    { value: '', label: 'Choose one from any Way…' },
    ...[...catalogue.attacks, ...catalogue.defences].map((technique) => ({
      value: technique.name,
      label: `${technique.name} (${summaryOf(technique)})`,
    })),
  ];
  const [chosen, setChosen] = useState('');
  const add = (): void => {
    setChosen('');
    onChange({
      attacks: [...attacks, ...catalogue.attacks.filter(({ name }) => name === chosen)],
      defences: [...defences, ...catalogue.defences.filter(({ name }) => name === chosen)],
    });
  };
  return (
    <div className="fs-inline">
      <Choose label="Another special" value={chosen} options={options} onChange={setChosen} />
      <Button whyNot={!chosen && 'Choose a special first.'} onClick={add}>
        Add
      </Button>
    </div>
  );
}

interface SheetEditorProps {
  /** The sheet in use, which may change while the edit is unfinished. */
  current: Sheet;
  content: Content;
  onDone(sheet: Sheet): Promise<unknown>;
}

/** Any sheet by hand: an opponent's from scratch, or a character's after a reward that the GM applies. */
function SheetEditor({ current, content, onDone }: SheetEditorProps): ReactNode {
  const [edit, setEdit] = useDraft('sheet', { was: current, mine: current });
  const sheet = mergedSheet(edit.was, edit.mine, current);
  const onChange = (change: Partial<Sheet>): void =>
    setEdit(({ was, mine }) => ({ was: current, mine: { ...mergedSheet(was, mine, current), ...change } }));
  // On the way to 12 the action is 1, which would leave no split to go by.
  const [leaning, setLeaning] = useState(sheet.split);
  const fault = sheetSchema.safeParse(sheet).error?.issues[0];
  const schools = (source: 'style' | 'form'): ReactNode => {
    // The sheet's own may come from other house rules.
    const names = [...new Set([...namesIn(content)[source], current[source] ?? []].flat())];
    return (
      <Choose
        label={source}
        value={sheet[source] ?? ''}
        options={[{ value: '', label: 'None' }, ...labelled(names)]}
        onChange={(name) => onChange({ [source]: name || null })}
      />
    );
  };
  return (
    <div className="fs-workshop">
      <div className="stack">
        <div className="fs-inline">
          <Words label="Name" most={MAX_NAME} value={sheet.name} onChange={(name) => onChange({ name })} />
          <LookButton of={sheet} onChange={({ costume, portrait }) => onChange({ costume, portrait })} />
          {!sheet.stereotype && (
            <Segmented
              label="Rank"
              value={sheet.rank}
              options={labelled(RANKS)}
              onChange={(rank) => onChange(refigured(sheet, { rank }))}
            />
          )}
        </div>
        <div className="fs-inline">
          {sheet.rank !== 'gang' && (
            <NumberField
              label="Energy"
              value={sheet.energy}
              min={1}
              max={MAX_ENERGY}
              onChange={(energy) => onChange(refigured(sheet, { energy }))}
            />
          )}
          <NumberField
            label="Action"
            value={sheet.action}
            min={1}
            max={MAX_ACTION}
            onChange={(action) => onChange(refigured({ ...sheet, split: leaning }, { action }))}
          />
          <NumberField
            label="Chi"
            value={sheet.chi}
            min={0}
            max={MAX_STARTING_CHI}
            onChange={(chi) => onChange({ chi })}
          />
          {!sheet.stereotype && schools('style')}
          {!sheet.stereotype && schools('form')}
        </div>
        <Splitter
          label="Split"
          value={sheet.split}
          onChange={(split) => {
            setLeaning(split);
            onChange({ split });
          }}
        />
        {!sheet.stereotype && (
          <TemperamentField
            sheet={sheet}
            allowedFor={current.temperament !== undefined}
            onChange={(change) => {
              if (change.split) setLeaning(change.split);
              onChange(change);
            }}
          />
        )}
        <Techniques special sheet={sheet} onChange={onChange} />
        <AddSpecial sheet={sheet} content={content} onChange={onChange} />
        <details className="fs-fold">
          <summary>Basic techniques{sheet.stereotype && ' and skills'}</summary>
          <div className="stack">
            <Techniques special={false} sheet={sheet} onChange={onChange} />
            {sheet.stereotype &&
              SOURCES.map((source) => (
                <SkillPicker
                  key={source}
                  label={`Skills from the ${source}`}
                  value={sheet.skills[source]}
                  onChange={(held) => onChange({ skills: { ...sheet.skills, [source]: held } })}
                />
              ))}
          </div>
        </details>
      </div>
      <SheetInProgress sheet={sheet} />
      <div className="row fs-done">
        <Button
          look="primary"
          whyNot={fault && (fault.path.includes('name') ? 'Everything needs a name.' : `Not yet: ${fault.message}.`)}
          onClick={() => onDone(sheet)}
        >
          Done
        </Button>
        <KeepButtons sheet={sheet} />
      </div>
    </div>
  );
}

interface EditButtonProps {
  sheet: Sheet;
  content: Content;
  /** Says whether the edit was taken. If not, the editor stays open. */
  onChange(sheet: Sheet): boolean | Promise<boolean>;
}

export function EditButton({ sheet, content, onChange }: EditButtonProps): ReactNode {
  return (
    <Opener small wide draft label="Edit" aria-label={`Edit ${sheet.name}`} title={sheet.name}>
      {(done) => (
        <SheetEditor current={sheet} content={content} onDone={async (edited) => (await onChange(edited)) && done()} />
      )}
    </Opener>
  );
}
