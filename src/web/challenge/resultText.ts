import { capitalised } from '../../engine/text/words.ts';
import { resultOf } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { FULL_SCORES, levelInWords } from '../record/levels.ts';
import { dayInWords, helpsInWords, MODE_WORDS, resultInWords } from '../record/words.ts';

/** A few lines that say how far a run got. They name no hero, foe or ware, since the reader has still to meet those. */
export function resultText(run: Run, link: string): string {
  const { mode, level, score, challenge, helps, ending } = run;
  const resigned = ending?.result === 'resigned';
  const name = `Standfast ${MODE_WORDS[mode].name}`;
  const heading = [name, challenge?.day ? dayInWords(challenge.day) : levelInWords(mode, level)];
  const steps = Array.from({ length: FULL_SCORES[mode] ?? 0 }, (_, step) => {
    if (step === score && !resigned) return '×';
    return step < score ? '●' : '○';
  });
  const result = capitalised(resultInWords(mode, { ...resultOf(run), helped: false }));
  const lines = [
    heading.filter(Boolean).join(', '),
    steps.join(''),
    `${result}${resigned ? ', and resigned' : ''}. ${helpsInWords(helps)}.`,
    link,
  ];
  return lines.filter(Boolean).join('\n');
}
