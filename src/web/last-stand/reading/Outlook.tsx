// The reading of the horde in words.
import { type ReactNode, useMemo, useState } from 'react';
import { canRead, moveOf, type Plan, threatsOf } from '../../../games/last-stand/advice/index.ts';
import { findUnit, type State, type Unit } from '../../../games/last-stand/model/index.ts';
import { type Premise, useIntentions, useRisks } from './useReading.ts';
import { intentionLine, outlookOf, riskLine } from './words.ts';
import './reading.css';

/** Who will or could attack the model after a plan, and its chance of falling before its next turn. */
export function Outlook({ view, plan }: { view: State; plan: Plan }): ReactNode {
  const threats = useMemo(() => threatsOf(view, plan), [view, plan]);
  const move = (canRead(view) && moveOf(plan)) || false;
  const intentions = useIntentions(view, move, 'listed');
  const risks = useRisks(view, move, 'listed');
  if (!threats) return null;
  // The Death Blow of one that is sure to die is already among the odds of the attack.
  const doomed = plan.strikes.find(({ odds }) => odds.target.killed > SURE)?.target;
  const outlook = outlookOf(
    plan.after,
    threats.filter(({ enemy }) => enemy.id !== doomed?.id),
    intentions,
  );
  const risk = risks?.of.get(plan.after.id);
  const falls = risk ? risk.killed + risk.stunned : 0;
  const figureFor = ({ id }: Unit): string => {
    const known = risks?.of.get(id);
    return risks && known ? riskLine(known, risks.exact) : 'reading…';
  };
  const ward = intentions?.flatMap(({ attacks }) => attacks).find(({ target }) => target.ward)?.target;
  const passedOver = risks?.exact && falls === 0 && risk?.wounded === 0;
  return (
    <>
      <small className={outlook && !passedOver ? 'ls-warning' : undefined}>
        {outlook
          ? `Then ${outlook}${passedOver ? ', though not as things stand' : ''}.`
          : 'Out of every enemy’s reach.'}
      </small>
      {move && (outlook || plan.move?.dangerous || falls > 0) && (
        <small className="ls-risk" data-grave={falls >= GRAVE}>
          Risk<span className="visually-hidden"> before your next turn</span>
          {view.settings.personAsHorde && ' by the book'}: {figureFor(plan.after)}
        </small>
      )}
      {ward && (
        <small className="ls-risk">
          {ward.name}: {figureFor(ward)}
        </small>
      )}
    </>
  );
}

const GRAVE = 0.1;
const SURE = 0.9999;

interface ReadingProps {
  view: State;
  premise: Premise;
}

/** What one enemy means to do, and why. */
export function EnemyIntention({ view, premise, unit }: ReadingProps & { unit: Unit }): ReactNode {
  const intention = useIntentions(view, premise)?.find(({ enemy }) => enemy.id === unit.id);
  if (!intention) return null;
  return (
    <p className="ls-facts">
      <strong>
        {premise && 'If unhurt: '}
        {intentionLine(intention)}
      </strong>{' '}
      {intention.reason}
    </p>
  );
}

/** All that the lines on the table say, for the heroes as they stand or for the move in hand. */
export function HordeReport({ view, premise }: ReadingProps): ReactNode {
  const [open, setOpen] = useState(false);
  const intentions = useIntentions(view, open && premise) ?? [];
  const risks = useRisks(view, open && premise);
  const { personAsHorde } = view.settings;
  return (
    <details className="ls-fold ls-forecast" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What the horde will do</summary>
      <p className="ls-facts">
        {premise === false || !canRead(view)
          ? 'The horde is read in the heroes’ turn.'
          : `${premise ? 'After the move in hand' : 'If the heroes stay as they are'}, and before their next turn:`}
      </p>
      <ul>
        {[...(risks?.of ?? [])].map(([id, risk]) => (
          <li key={id}>
            <strong>Risk to {findUnit(view, id)?.name}:</strong> {riskLine(risk, risks?.exact === true)}.
          </li>
        ))}
        {intentions
          .toSorted((a, b) => b.attacks.length - a.attacks.length)
          .map((intention) => (
            <li key={intention.enemy.id}>
              <strong>{intention.enemy.name}.</strong> {intentionLine(intention)}
            </li>
          ))}
      </ul>
      <p className="ls-facts">
        {personAsHorde
          ? 'A person runs this horde, and may do anything. The risks are those of a horde that plays by the book.'
          : 'An enemy may change its mind when dice fall before its turn. The risks allow for that.'}{' '}
        A figure with “about” or ≈ is an estimate.
      </p>
    </details>
  );
}
