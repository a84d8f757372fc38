import { type ReactNode, useId } from 'react';
import {
  type Adventure,
  type AdventureFault,
  type AdventureStep,
  conditionsFor,
  MAX_FIGHTS,
  MAX_HANDOUTS,
  MAX_STEPS,
  type StepOf,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { Choose } from '../../kit/fields.tsx';
import type { Troupe } from '../gm/Opponents.tsx';
import { SceneFields } from '../gm/SceneFields.tsx';
import { NotesField } from '../parts/inputs.tsx';
import { Billed, conditionInWords } from './Billed.tsx';
import { type Editing, itemsOf, partOf } from './editing.ts';
import { FightStep, freshOpponent } from './FightStep.tsx';
import { freshHandout, WrittenHandout } from './Handouts.tsx';
import { AddButton, MoveButtons, RemoveButton } from './lists.tsx';

/** All that the pages of the editor share. */
export interface Workshop {
  adventure: Editing<Adventure>;
  troupe: Troupe;
  /** The place of the one step, member or handout that is unfolded. */
  unfolded: number | undefined;
  unfold(place: number | undefined): void;
}

interface StepsProps {
  steps: Editing<AdventureStep[]>;
  inLevel: boolean;
  faultsAt(place: number): AdventureFault[];
  workshop: Workshop;
}

const SCENE: StepOf<'scene'> = { type: 'scene', text: '', approaches: [], notes: '' };

/** What happens, in order. */
export function Steps({ steps, inLevel, faultsAt, workshop }: StepsProps): ReactNode {
  const { adventure, troupe, unfolded, unfold } = workshop;
  const id = useId();
  const handouts = partOf(adventure, 'handouts');
  const fights = steps.value.filter(({ type }) => type === 'fight');
  const lastFight = steps.value.findLastIndex(({ type }) => type === 'fight');
  const adding = { list: steps, most: MAX_STEPS, onAdded: unfold };

  /** The first handout that no step shows yet, or else a new one. */
  const handoutStep = (): AdventureStep => {
    const all = [adventure.value.opening, ...adventure.value.levels.map((level) => level.steps)].flat();
    const unshown = handouts.value.find(
      ({ title }) => !all.some((step) => step.type === 'handout' && step.handout === title),
    );
    const handout = unshown ?? handouts.value[MAX_HANDOUTS - 1] ?? freshHandout(handouts.value);
    if (!handouts.value.includes(handout)) handouts.update((now) => [...now, handout]);
    return { type: 'handout', handout: handout.title, notes: '' };
  };
  const fightStep = (): AdventureStep => ({
    type: 'fight',
    kind: 'normal',
    intro: '',
    opponents: [freshOpponent('normal', troupe)],
    strength: 'fair',
    notes: '',
  });

  return (
    <>
      <ol className="fs-steps plain-list" aria-label="What happens">
        {[...itemsOf(steps).entries()].map(([place, step]) => {
          const open = place === unfolded;
          const item = { list: steps, place, name: `Step ${place + 1}` };
          return (
            <li key={place} aria-label={item.name}>
              {lastFight >= 0 && place === lastFight + 1 && <p className="field-label fs-interval">After the twist</p>}
              <div className="fs-step" data-step={step.value.type}>
                <div className="fs-step-head">
                  <Button
                    look="bare"
                    aria-expanded={open}
                    aria-controls={id + place}
                    onClick={() => unfold(open ? undefined : place)}
                  >
                    <Billed cue={step.value} />
                  </Button>
                  <MoveButtons {...item} onMoved={(to) => unfold(open ? to : undefined)} />
                  <RemoveButton {...item} onRemoved={() => unfold(undefined)} />
                </div>
                <div id={id + place} className="stack">
                  {open && (
                    <StepFields
                      step={step}
                      inLevel={place < lastFight || (inLevel && lastFight < 0)}
                      workshop={workshop}
                    />
                  )}
                  {faultsAt(place).map(({ message }) => (
                    <p key={message} className="problem">
                      {message}
                    </p>
                  ))}
                </div>
              </div>
            </li>
          );
        })}
      </ol>
      <div className="row">
        <AddButton {...adding} make={() => SCENE}>
          Add a scene
        </AddButton>
        <AddButton {...adding} make={() => ({ ...SCENE, approaches: [{ label: '', skills: [] }] })}>
          Add a check
        </AddButton>
        <AddButton {...adding} make={handoutStep}>
          Add a handout
        </AddButton>
        {inLevel && (
          <AddButton
            {...adding}
            make={fightStep}
            whyNot={fights.length >= MAX_FIGHTS && `A level has at most ${MAX_FIGHTS} fights.`}
          >
            Add a fight
          </AddButton>
        )}
      </div>
    </>
  );
}

function StepFields(props: { step: Editing<AdventureStep>; inLevel: boolean; workshop: Workshop }): ReactNode {
  const {
    step: { value: step, update },
    inLevel,
    workshop: { adventure, troupe },
  } = props;
  const { cast, handouts } = adventure.value;
  const change = (changed: Partial<AdventureStep>): void =>
    update((now) => (now.type === step.type ? ({ ...now, ...changed } as AdventureStep) : now));
  return (
    <>
      {step.type === 'scene' && (
        <>
          <OneOf
            label="On stage"
            none="Nobody but the party"
            value={step.speaker}
            among={cast.map(({ name }) => name)}
            onChange={(speaker) => change({ speaker })}
          />
          <SceneFields value={step} party={troupe.party} inLevel={inLevel} onChange={change} />
        </>
      )}
      {step.type === 'handout' && (
        <>
          <OneOf
            label="Which handout"
            value={step.handout}
            among={handouts.map(({ title }) => title)}
            onChange={(handout) => change({ handout })}
          />
          <WrittenHandout adventure={adventure} place={handouts.findIndex(({ title }) => title === step.handout)} />
          <Switch
            label="Only for whoever made the last attempt"
            value={step.alone ?? false}
            onChange={(alone) => change({ alone: alone || undefined })}
          />
        </>
      )}
      {step.type === 'fight' ? (
        <FightStep value={step} adventure={adventure.value} troupe={troupe} onChange={change} />
      ) : (
        <OneOf
          label="When it is played"
          none="Always"
          value={step.when}
          among={conditionsFor(adventure.value, step).filter(Boolean)}
          inWords={conditionInWords}
          onChange={(when) => change({ when })}
        />
      )}
      <NotesField label="Notes on this step" value={step.notes} onChange={(notes) => change({ notes })} />
    </>
  );
}

interface OneOfProps {
  label: string;
  value: string | undefined;
  among: readonly string[];
  /** What it is called to choose none, if that may be done. */
  none?: string;
  inWords?(name: string): string;
  onChange(name: string | undefined): void;
}

/** A name that has since gone stays on the list for as long as it is chosen. */
function OneOf({ label, value, among, none, inWords = String, onChange }: OneOfProps): ReactNode {
  const names = new Set([...(none ? [undefined] : []), ...among, value]);
  const options = [...names].map((name) => ({ value: name, label: name === undefined ? (none ?? '') : inWords(name) }));
  return options.length > 1 && <Choose label={label} value={value} options={options} onChange={onChange} />;
}
