import { type ReactNode, useId } from 'react';
import { Button } from './Button.tsx';

interface ControlProps<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
  /** Keeps the label for screen readers only. */
  unlabelled?: boolean;
}

/** A label above any one input, select or text area. */
export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span className="field-label">{label}</span>
        {children}
      </label>
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}

export function Switch({ label, value, onChange, hint }: ControlProps<boolean> & { hint?: ReactNode }): ReactNode {
  return (
    <div className="field">
      <button type="button" role="switch" className="switch" aria-checked={value} onClick={() => onChange(!value)}>
        <span className="switch-track" />
        {label}
      </button>
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}

/** One of a few options, all on show. */
export function Segmented<T extends string | number>(
  props: ControlProps<T> & { options: readonly { value: T; label: ReactNode }[] },
): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={props.unlabelled ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div className="segmented">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface StepperProps extends ControlProps<number> {
  min: number;
  max: number;
  step?: number;
  /** A value as it is shown. */
  format?(value: number): string;
}

export function Stepper(props: StepperProps): ReactNode {
  const { label, value, onChange, min, max, step = 1, format = String } = props;
  return (
    <fieldset className="field">
      <legend className={props.unlabelled ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div className="stepper">
        <Button
          small
          aria-label={`Less ${label}`}
          whyNot={value <= min && `${format(min)} is the least.`}
          onClick={() => onChange(Math.max(min, value - step))}
        >
          −
        </Button>
        <output>{format(value)}</output>
        <Button
          small
          aria-label={`More ${label}`}
          whyNot={value >= max && `${format(max)} is the most.`}
          onClick={() => onChange(Math.min(max, value + step))}
        >
          +
        </Button>
      </div>
    </fieldset>
  );
}
