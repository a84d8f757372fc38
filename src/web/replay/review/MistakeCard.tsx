import type { ReactNode } from 'react';
import { capitalised, counted } from '../../../engine/text/words.ts';
import type { Answer, Mistake } from '../../../lab/review/report.ts';
import { Button } from '../../kit/Button.tsx';
import { toast } from '../../kit/toast.tsx';
import { playFrom } from '../playFrom.ts';
import type { Replay } from '../sources.ts';
import { gradeOf, inFull, inWords, points, whereabouts } from './words.ts';

interface MistakeProps {
  replay: Replay;
  mistake: Mistake;
}

export function MistakeCard({ replay, mistake, onShow }: MistakeProps & { onShow(): void }): ReactNode {
  const { moment, better, chance, loss, margin, contrast } = mistake;
  const { name, mark } = gradeOf(mistake);
  const answer = (heading: string, given: Answer, worth: number): ReactNode => (
    <div className={heading.toLowerCase()}>
      <dt>{heading}</dt>
      <dd>
        <b>{inWords(replay, mistake, given)}</b>
        {given.detail && <small>{given.detail}</small>}
      </dd>
      <dd className="worth">{worth}%</dd>
      <dd className="bar" style={{ width: `${worth}%` }} aria-hidden="true" />
    </div>
  );
  return (
    <li className="review-mistake" data-grade={name} id={`mistake-${moment}`}>
      <header>
        <span className="review-mark" aria-hidden="true">
          {mark}
        </span>
        <h4>
          {capitalised(name)}: {counted(points(loss), 'point')} <small>± {Math.max(1, points(margin))}</small>
        </h4>
        <p className="muted">{whereabouts(replay, mistake)}</p>
      </header>
      <dl>
        {answer('Played', mistake, Math.min(points(chance), 100 - points(loss)))}
        {answer('Better', better, Math.min(100, points(chance) + points(loss)))}
      </dl>
      <p>{contrast?.why ?? 'Working out why…'}</p>
      {contrast && contrast.rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Figure</th>
              <th scope="col">Played</th>
              <th scope="col">Better</th>
            </tr>
          </thead>
          <tbody>
            {contrast.rows.map((row) => (
              <tr key={row.label}>
                <th scope="row">{row.label}</th>
                <td>{row.played}</td>
                <td className={row.gains ? 'up' : 'down'}>{row.better}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="row">
        <TryAgain replay={replay} mistake={mistake} />
        <Button onClick={onShow}>Show me</Button>
      </div>
    </li>
  );
}

/** Practice from just before a mistake, with the computer in every other seat. */
export function TryAgain({ replay, mistake, small = false }: MistakeProps & { small?: boolean }): ReactNode {
  const { record, moments, screens } = replay;
  const tryAgain = async (): Promise<void> => {
    const before = mistake.moment - 1;
    const others = screens.box.rules.seats(moments[before]?.state).filter(({ id }) => id !== mistake.seat);
    const bots = Object.fromEntries(others.map(({ id }) => [id, record.bots[id] ?? 'standard']));
    if (await playFrom(replay, before, { bots, practice: true, title: 'Trying again' }))
      toast(`This is practice. The better move was: ${inFull(replay, mistake, mistake.better)}.`);
  };
  return (
    <Button look="primary" small={small} onClick={tryAgain}>
      Try again from here
    </Button>
  );
}
