import type { ReactNode } from 'react';
import { counted } from '../../../engine/text/words.ts';
import type { Content } from '../../../games/last-stand/content/content.ts';
import { MAX_WAVE } from '../../../games/last-stand/model/army.ts';
import type { Input } from '../../../games/last-stand/model/input.ts';
import { statLine } from '../../../games/last-stand/rules/profile.ts';
import { sizeOf } from '../../../games/last-stand/waves/army.ts';
import { Button } from '../../kit/Button.tsx';
import { Bring } from '../../shelf/Bring.tsx';
import { ROSTER_FILE } from '../shelf/files.ts';
import { Keep } from '../shelf/Keep.tsx';
import { NumberField } from '../units/NumberField.tsx';
import { Portrait } from '../units/UnitCard.tsx';
import { DifficultyPicker } from './DifficultyPicker.tsx';

export type Foes = Pick<Input, 'difficulty' | 'bestiary' | 'roster' | 'startWave'>;

/** How hard the waves are, and who is in them. */
export function Opposition({
  content,
  foes,
  onChange,
}: {
  content: Content;
  foes: Foes;
  onChange(foes: Foes): void;
}): ReactNode {
  const { difficulty, bestiary, roster, startWave = 1 } = foes;
  const source = (from: Pick<Foes, 'bestiary' | 'roster'>): void => onChange({ difficulty, startWave, ...from });
  const armies = [
    { name: undefined, label: 'All, in turn', face: content.bestiaries[0]?.types.at(-1) },
    ...content.bestiaries.map(({ name, types }) => ({ name, label: name, face: types[1] ?? types[0] })),
  ];
  return (
    <section className="stack">
      <h2>The horde</h2>
      <DifficultyPicker difficulty={difficulty} onChange={(chosen) => onChange({ ...foes, difficulty: chosen })} />
      <fieldset>
        <legend className="field-label">Armies</legend>
        <div className="ls-picks ls-armies">
          {armies.map(({ name, label, face }, tint) => (
            <Button
              key={label}
              look="bare"
              className="ls-pick ls-small"
              aria-pressed={!roster && name === bestiary}
              onClick={() => source({ bestiary: name })}
            >
              {face && <Portrait unit={face} side="horde" tint={tint} />}
              <strong>{label}</strong>
            </Button>
          ))}
        </div>
      </fieldset>
      <div className="row">
        <span role="status">
          {roster ? (
            <strong>
              Your own {counted(sizeOf(roster), 'miniature')}, of {counted(roster.length, 'type')}.
            </strong>
          ) : (
            'Or fight the miniatures that you own:'
          )}
        </span>
        <Bring small {...ROSTER_FILE} onBring={(brought) => source({ roster: brought })} />
        {roster && <Keep file={ROSTER_FILE} value={roster} />}
      </div>
      {roster && (
        <p className="ls-facts">
          {roster.map((troop) => `${troop.count} × ${troop.name} (${statLine(troop)})`).join('; ')}.
        </p>
      )}
      <div className="row">
        <NumberField
          label="Start at wave"
          value={startWave}
          min={1}
          max={MAX_WAVE}
          onChange={(wave) => onChange({ ...foes, startWave: wave })}
        />
      </div>
    </section>
  );
}
