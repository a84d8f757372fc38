import type { ReactNode } from 'react';
import { same } from '../../../engine/json.ts';
import { capitalised, listed, percent } from '../../../engine/text/words.ts';
import { opponentsFor, rested } from '../../../games/final-stand/bots/index.ts';
import {
  type Adventure,
  BLANK_ADVENTURE,
  type Encounter,
  fightersOf,
  type Sheet,
  STRENGTH_NAMES,
  STRENGTHS,
  type StepOf,
} from '../../../games/final-stand/model/index.ts';
import { randomBoss, randomFighter } from '../../../games/final-stand/sheets/index.ts';
import { Segmented, Switch } from '../../kit/controls.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { useEstimate } from '../../simulator/useEstimate.ts';
import { Chance } from '../gm/Chance.tsx';
import { EncounterFields } from '../gm/LevelEditor.tsx';
import { OpponentMakers, Opponents, type Troupe } from '../gm/Opponents.tsx';

type Fight = StepOf<'fight'>;

export function freshOpponent(kind: Encounter['kind'], { content, party }: Troupe): Sheet {
  return kind === 'major' ? randomBoss(uiRandom, content, party.length) : randomFighter(uiRandom, content);
}

interface FightStepProps {
  value: Fight;
  onChange(changed: Partial<Fight>): void;
  adventure: Adventure;
  troupe: Troupe;
}

export function FightStep({ value: fight, onChange, adventure, troupe }: FightStepProps): ReactNode {
  const { kind, alone, strength } = fight;
  const party = rested(alone ? troupe.party.slice(0, 1) : troupe.party);
  const fighters = fightersOf(adventure.cast);
  const written = fight.opponents.flatMap((each) =>
    typeof each === 'string' ? (fighters.find(({ name }) => name === each) ?? []) : each,
  );
  const met =
    written.length > 0 ? opponentsFor(adventure, { ...fight, opponents: written, strength: undefined }, party) : [];

  /** One of the cast goes by name. Nothing is written of those who only make up the numbers, and any that are not met wait behind. */
  const recast = (sheets: readonly Sheet[]): void => {
    const changed = sheets.findLastIndex((sheet, place) => place < written.length || !same(sheet, met[place]));
    const kept = [...sheets.slice(0, changed + 1), ...written.slice(sheets.length)];
    onChange({ opponents: kept.map((sheet) => (fighters.some((each) => same(each, sheet)) ? sheet.name : sheet)) });
  };
  const change = (changed: Partial<Fight>): void => {
    onChange({ ...changed, ...(changed.kind && { opponents: [freshOpponent(changed.kind, troupe)] }) });
    if (changed.kind)
      offerUndo(`A ${changed.kind} fight has other opponents.`, () => onChange({ kind, opponents: fight.opponents }));
  };
  return (
    <>
      <EncounterFields value={fight} several onChange={change} />
      <Switch
        label="Decides the level"
        hint={fight.decides && 'The level goes with this fight, whatever came of the others.'}
        value={fight.decides ?? false}
        onChange={(decides) => onChange({ decides: decides || undefined })}
      />
      <Segmented
        label="Strength"
        value={strength ?? 'written'}
        options={[
          ...STRENGTH_NAMES.map((value) => ({ value, label: `${capitalised(value)} ${percent(STRENGTHS[value])}` })),
          { value: 'written' as const, label: 'As written' },
        ]}
        onChange={(chosen) => onChange({ strength: chosen === 'written' ? undefined : chosen })}
      />
      {met.length === 0 ? (
        <OpponentMakers {...troupe} others={[]} onMake={(sheet) => recast([sheet])} />
      ) : (
        <Opponents
          {...troupe}
          kind={kind}
          party={party}
          opponents={met}
          odds={
            strength && (
              <Sized
                fight={{ type: 'fight', kind, strength, opponents: written, intro: '', notes: '' }}
                party={party}
              />
            )
          }
          onChange={recast}
        />
      )}
    </>
  );
}

/** What becomes of the opponents when this party meets them. */
function Sized({ fight, party }: { fight: Fight; party: Sheet[] }): ReactNode {
  const opponents = useEstimate('opponentsFor', BLANK_ADVENTURE, fight, party);
  if (!opponents) return <p className="muted fs-sizing">Sizing them to the party…</p>;
  return (
    <>
      <Chance matchup={{ party, opponents, kind: fight.kind }} />
      <p className="grow muted fs-sizing">
        They are sized to whoever comes. A party of {party.length} like yours meets{' '}
        {listed(opponents.map(({ name, energy, action }) => `${name} at ${energy} energy and ${action} action`))}.
      </p>
    </>
  );
}
