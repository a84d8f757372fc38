import type { ReactNode } from 'react';
import { percent } from '../../../engine/text/words.ts';
import { DIFFICULTIES } from '../../../games/last-stand/content/difficulties.ts';
import { DIFFICULTY_NAMES, type DifficultyName } from '../../../games/last-stand/model/input.ts';
import { Button } from '../../kit/Button.tsx';

interface DifficultyPickerProps {
  difficulty: DifficultyName;
  onChange(difficulty: DifficultyName): void;
}

export function DifficultyPicker({ difficulty, onChange }: DifficultyPickerProps): ReactNode {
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
                <small>{share}% budget</small>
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
