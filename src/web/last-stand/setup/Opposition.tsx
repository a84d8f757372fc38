import type { ReactNode } from 'react';
import { capitalised, counted, percent } from '../../../engine/text/words.ts';
import { firstWaveFor, waveLimits, whyNotSupply } from '../../../games/last-stand/advice/index.ts';
import { DIFFICULTIES } from '../../../games/last-stand/content/index.ts';
import {
  type Content,
  DIFFICULTY_NAMES,
  type DifficultyName,
  type Input,
  MAX_WAVE,
  type Settings,
  sizeOf,
  statLine,
  withToken,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/controls.tsx';
import { type Editable, NumberField } from '../../kit/fields.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { Bring } from '../../shelf/Bring.tsx';
import { Keep, ROSTER_FILE, rosterPreview } from '../shelf/Keep.tsx';
import { Tokens } from '../units/Tokens.tsx';
import { Portrait } from '../units/UnitCard.tsx';

export type Foes = Pick<Input, 'difficulty' | 'bestiary' | 'roster' | 'startWave' | 'siege'>;

/** Why these enemies could not make up the first wave, or null. */
export function whyNotField(foes: Foes, players: number, content: Content): string | null {
  const whyNot = whyNotSupply(waveLimits(foes.startWave ?? 1, players, foes.difficulty), foes, content);
  return whyNot && (foes.roster || foes.bestiary) ? capitalised(whyNot).replace(/[^.?]$/, '$&.') : null;
}

interface OppositionProps {
  content: Content;
  foes: Foes;
  players: number;
  onChange(foes: Foes): void;
}

/** How hard the waves are, and who is in them. */
export function Opposition({ content, foes, players, onChange }: OppositionProps): ReactNode {
  const { difficulty, bestiary, roster, siege, startWave = 1 } = foes;
  const source = (from: Pick<Foes, 'bestiary' | 'roster'>): void => {
    onChange({ difficulty, startWave, ...from });
    if (roster) offerUndo('Your roster has been put aside.', () => onChange(foes));
  };
  const whyNot = whyNotField(foes, players, content);
  const firstWave = whyNot && !siege && firstWaveFor(foes, (wave) => waveLimits(wave, players, difficulty), content);
  const armies = [
    { name: undefined, label: 'All, in turn', face: content.bestiaries[0]?.types.at(-1) },
    ...content.bestiaries.map(({ name, types }) => ({ name, label: name, face: types[1] ?? types[0] })),
  ];
  return (
    <section className="stack">
      <h2>The horde</h2>
      {siege ? (
        <p className="muted">You choose a tier as the Siege begins.</p>
      ) : (
        <DifficultyPicker value={difficulty} onChange={(chosen) => onChange({ ...foes, difficulty: chosen })} />
      )}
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
        <Bring
          small
          {...ROSTER_FILE}
          preview={rosterPreview(content.prices)}
          onBring={(brought) => source({ roster: brought })}
        />
        {roster && (
          <Opener small label="Tokens" title="Tokens for your miniatures">
            {() => (
              <Tokens
                units={roster}
                side="horde"
                onChange={(place, token) =>
                  onChange({
                    ...foes,
                    roster: roster.map((troop, each) => (each === place ? withToken(troop, token) : troop)),
                  })
                }
              />
            )}
          </Opener>
        )}
        {roster && <Keep file={ROSTER_FILE} value={roster} />}
      </div>
      {roster && (
        <p className="ls-facts">
          {roster.map((troop) => `${troop.count} × ${troop.name} (${statLine(troop)})`).join('; ')}.
        </p>
      )}
      {whyNot && (
        <div className="row">
          <p className="problem" role="alert">
            {whyNot}
          </p>
          {firstWave && (
            <Button small onClick={() => onChange({ ...foes, startWave: firstWave })}>
              Start at wave {firstWave}
            </Button>
          )}
          <Button small onClick={() => source({})}>
            Fight the stock armies
          </Button>
        </div>
      )}
      {!siege && (
        <div className="row">
          <NumberField
            label="Start at wave"
            value={startWave}
            min={1}
            max={MAX_WAVE}
            onChange={(wave) => onChange({ ...foes, startWave: wave })}
          />
        </div>
      )}
    </section>
  );
}

export function DifficultyPicker({ value: difficulty, onChange }: Editable<DifficultyName>): ReactNode {
  return (
    <fieldset>
      <legend className="field-label">Difficulty</legend>
      <div className="ls-picks ls-grades">
        {DIFFICULTY_NAMES.map((name) => {
          const { label, percent: share, winRate } = DIFFICULTIES[name];
          return (
            <Button
              key={name}
              look="bare"
              className="ls-pick"
              aria-pressed={name === difficulty}
              onClick={() => onChange(name)}
            >
              <span>
                <strong>{label}</strong>
                <small>{share}% of printed budget</small>
                <small>{percent(winRate)} won</small>
              </span>
            </Button>
          );
        })}
      </div>
      <small className="muted">“Won” is how often the standard computer player lasts ten waves alone.</small>
    </fieldset>
  );
}

const SWITCHES: [keyof Settings, label: string, hint: string][] = [
  ['morale', 'Morale', 'A horde that has lost half its number may break.'],
  ['pushing', 'Pushing', 'Whoever stuns an enemy may shove it 2".'],
  ['personAsHorde', 'A person runs the horde', 'They build each wave and move it, in any order.'],
];

interface RuleSwitchesProps {
  settings: Settings;
  /** Those that are offered, if not all. */
  only?: (keyof Settings)[];
  /** A Siege has no morale test, and nobody can run its horde. */
  siege?: boolean;
  onChange(settings: Settings): void;
}

export function RuleSwitches({
  settings,
  siege,
  only = siege ? ['morale', 'pushing'] : undefined,
  onChange,
}: RuleSwitchesProps): ReactNode {
  return SWITCHES.filter(([name]) => only?.includes(name) ?? true).map(([name, label, hint]) => (
    <Switch
      key={name}
      label={label}
      hint={siege && name === 'morale' ? 'A horde that is all but beaten flees.' : hint}
      value={settings[name]}
      onChange={(value) => onChange({ ...settings, [name]: value })}
    />
  ));
}
