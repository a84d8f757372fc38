import type { ReactNode } from 'react';
import { secret } from '../../../engine/random.ts';
import {
  BACKDROPS,
  type Encounter,
  type LevelPlan,
  MAX_FIGHTS,
  MAX_NAME,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Switch } from '../../kit/controls.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { useDrawn } from '../parts/drawn.ts';
import { labelled, PlacePicker, Words } from '../parts/inputs.tsx';
import type { Handle } from '../playback/handle.ts';
import { type Casting, castingOf, encounterOf, recast } from './casting.ts';
import { Opponents, type Troupe, useTroupe } from './Opponents.tsx';

const LITTLE_REST = 8;

function blankFight(kind: Encounter['kind']): Encounter {
  return { kind, intro: '', opponents: [] };
}

/** A normal fight and a major one, whose opponents are still to be drawn. */
export function freshLevel(table: Handle): LevelPlan {
  const { levelsPlayed = 0, prepared = [] } = table.view.story ?? {};
  return {
    title: `Level ${levelsPlayed + prepared.length + 1}`,
    hook: '',
    environment: '',
    backdrop: uiRandom.pick(BACKDROPS),
    fights: [blankFight('normal'), blankFight('major')],
  };
}

type Terms = Pick<Encounter, 'kind' | 'intro' | 'alone'>;

/** All of a fight but its opponents. `several` is whether the party may be more than one. */
export function EncounterFields({
  value,
  several,
  onChange,
}: {
  value: Terms;
  several: boolean;
  onChange(changed: Partial<Terms>): void;
}): ReactNode {
  return (
    <>
      <div className="fs-inline">
        <Segmented
          label="Kind of fight"
          value={value.kind}
          options={labelled(['normal', 'major'] as const)}
          onChange={(kind) => onChange({ kind })}
        />
        <Words label="Read out as it begins" rows={2} value={value.intro} onChange={(intro) => onChange({ intro })} />
      </div>
      {several && (
        <Switch
          label="Fought alone"
          hint={value.alone && 'By whoever tried the obstacle before it, or else the first player.'}
          value={value.alone ?? false}
          onChange={(alone) => onChange({ alone })}
        />
      )}
    </>
  );
}

interface EncounterEditorProps {
  value: Casting;
  troupe: Troupe;
  /** Is given only what changed, since tuning and undoing come after other changes. */
  onChange(changed: Partial<Casting>): void;
}

export function EncounterEditor({ value, troupe, onChange }: EncounterEditorProps): ReactNode {
  const { party, content } = troupe;
  return (
    <>
      <EncounterFields value={value} several={party.length > 1} onChange={onChange} />
      <Opponents
        {...troupe}
        kind={value.kind}
        opponents={encounterOf(value, party.length, content).opponents}
        party={value.alone ? party.slice(0, 1) : party}
        onChange={(opponents) => onChange(recast(value, opponents))}
      />
    </>
  );
}

type Setting = Omit<LevelPlan, 'fights'>;

interface LevelFieldsProps {
  value: Setting;
  onChange(changed: Partial<Setting>): void;
  /** An adventure knows its level by the title, so in play that stays. */
  untitled?: boolean;
}

/** All of a level but what happens in it. */
export function LevelFields({ value: plan, onChange: change, untitled }: LevelFieldsProps): ReactNode {
  return (
    <>
      {!untitled && <Words label="Title" most={MAX_NAME} value={plan.title} onChange={(title) => change({ title })} />}
      <div className="fs-columns">
        <Words label="Hook: what draws the party in" rows={3} value={plan.hook} onChange={(hook) => change({ hook })} />
        <Words
          label="Environment: what is there to fight among"
          rows={3}
          value={plan.environment}
          onChange={(environment) => change({ environment })}
        />
      </div>
      <PlacePicker
        value={plan.backdrop}
        onChange={(backdrop) => change({ backdrop })}
        picture={plan.picture}
        onPicture={(picture) => change({ picture })}
      />
      <Switch
        label="Little rest"
        hint={plan.rest && `At most ${plan.rest} energy comes back between its fights.`}
        value={plan.rest !== undefined}
        onChange={(on) => change({ rest: on ? LITTLE_REST : undefined })}
      />
    </>
  );
}

export function LevelEditor({
  initial,
  deed,
  onDone,
}: {
  initial(): LevelPlan;
  deed: string;
  onDone(plan: LevelPlan): Promise<unknown>;
}): ReactNode {
  const troupe = useTroupe();
  const [plan, setPlan] = useDrawn('level', () => {
    const first = initial();
    return { ...first, fights: first.fights.map((fight) => castingOf(fight, uiRandom.seed())) };
  });
  const { fights } = plan;
  const change = (changed: Partial<Setting>): void => setPlan((now) => ({ ...now, ...changed }));
  const changeFights = (changed: (now: Casting[]) => Casting[]): void =>
    setPlan((now) => ({ ...now, fights: changed(now.fights) }));
  const remove = (fight: Casting, place: number): void => {
    changeFights((now) => now.toSpliced(place, 1));
    offerUndo(`Fight ${place + 1} is removed.`, () => changeFights((now) => now.toSpliced(place, 0, fight)));
  };
  const finish = (): Promise<unknown> =>
    onDone({ ...plan, fights: fights.map((fight) => encounterOf(fight, troupe.party.length, troupe.content)) });
  return (
    <>
      <LevelFields value={plan} onChange={change} />
      {[...fights.entries()].map(([place, fight]) => (
        <section key={fight.seed} className="panel stack" aria-label={`Fight ${place + 1}`}>
          <div className="row">
            <h3 className="grow">Fight {place + 1}</h3>
            {fights.length > 1 && (
              <Button small onClick={() => remove(fight, place)}>
                Remove
              </Button>
            )}
          </div>
          <Drafts name={fight.seed}>
            <EncounterEditor
              value={fight}
              troupe={troupe}
              onChange={(changed) =>
                changeFights((now) => now.map((each) => (each.seed === fight.seed ? { ...each, ...changed } : each)))
              }
            />
          </Drafts>
        </section>
      ))}
      <div className="row fs-done">
        <Button look="primary" whyNot={!plan.title.trim() && 'The level needs a title.'} onClick={finish}>
          {deed}
        </Button>
        <Button
          whyNot={fights.length >= MAX_FIGHTS && `A level has at most ${MAX_FIGHTS} fights.`}
          onClick={() => changeFights((now) => [...now, castingOf(blankFight('normal'), secret(8))])}
        >
          Add a fight
        </Button>
      </div>
    </>
  );
}
