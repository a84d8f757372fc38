import { runsIn } from '../../table/career/figures.ts';
import type { Result } from '../../table/model/challenge.ts';
import { dayAt } from '../../table/model/days.ts';
import { showProblem } from '../kit/toast.tsx';
import { latestCareer, startGame } from '../record/career.ts';
import { scoreInWords } from '../record/words.ts';
import { go } from '../routes.ts';
import { bookOf, type Deal, nameOf, triesAt } from './deal.ts';

/** Starts a try, and goes to it. */
export async function takeUp(deal: Deal, toBeat?: Result): Promise<void> {
  const { mode, day, ...start } = deal;
  const again = triesAt(deal, runsIn(await latestCareer())).length > 0;
  const late = day !== undefined && day !== dayAt(Date.now());
  const challenge = { ...(day && { day }), ...(late && { late }), ...(again && { again }), ...(toBeat && { toBeat }) };
  const title = nameOf(deal) + (toBeat ? `: ${scoreInWords(mode, toBeat)} to beat` : '');
  await startGame({ ...start, game: bookOf(deal), challenge, title }).then(({ id }) => go(`game/${id}`), showProblem);
}
