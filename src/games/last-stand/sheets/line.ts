import { InputError } from '../../../engine/errors.ts';
import type { Field } from '../../../engine/text/sheet.ts';
import { bare, nearest } from '../../../engine/text/words.ts';
import { RULE_NAMES } from '../model/unit.ts';
import { ruleAt, wordsOf } from './terms.ts';

export const STATED_COST =
  /[[(]?\s?(?<![\d.])(\d{1,5})\s?(?:pts?|points?)\b\.?\s?[\])]?|[[(](\d{1,5})[\])](?=\s?(?:[-:,|]|q|\d\+))/i;
const QUALITY = /\b(?:quality|q)\s?[:=]?\s?(\d+)\s?\+?|(?<![\p{L}\d.])(\d+)\s?\+(?:\s?quality\b)?/iu;

export interface LineFields extends Partial<Record<'name' | 'quality' | 'rules' | 'cost', Field>> {
  /** Where the line could have meant something else. */
  doubts: string[];
}

/** A unit written on one line. The name is whatever comes before the Quality or the cost, unless that is nothing but rules. */
export function fieldsOfLine(line: string): LineFields {
  const tidy = line
    .replace(/\s+/g, ' ')
    .replace(/\b(?:special rules?|rules?)\s?[:=]/i, ',')
    .replace(/^name\s?[:=]/i, '')
    .replace(/\b(?:cost|points)\s?[:=]\s?(\d+)(?:\s?(?:pts?|points?)\b)?/i, '$1 pts');
  const cost = STATED_COST.exec(tidy);
  const text = cost ? tidy.replace(cost[0], ':') : tidy;
  const quality = QUALITY.exec(text);
  if (!quality) return { doubts: [] };
  const after = text.slice(quality.index + quality[0].length);
  if (QUALITY.test(after)) throw new InputError('this gives two Qualities; a sheet holds one unit');
  const head = text.slice(0, quality.index);
  const [name, rules] = splitName(head);
  const field = (value: unknown): Field => ({ value, line: 0 });
  return {
    ...(name && { name: field(name) }),
    quality: field(quality[1] ?? quality[2]),
    rules: field([rules, after]),
    ...(cost && { cost: field(cost[1] ?? cost[2]) }),
    doubts: head.includes(':') ? [] : doubtsAbout(name, `${rules} ${after}`),
  };
}

/** Sorts what comes before the Quality into a name, and any rules that follow it after a colon, dash or comma. */
function splitName(head: string): [name: string, rules: string] {
  const trimmed = (text: string): string => text.replace(/^[\s:,;|([-]+|[\s:,;|([-]+$/g, '').replace(/^"(.*)"$/, '$1');
  const colon = head.indexOf(':');
  if (colon > 0) return [trimmed(head.slice(0, colon)), head.slice(colon + 1)];
  for (const index of [0, ...[...head.matchAll(/[,;|(]| - /g)].slice(0, 20).map((match) => match.index)]) {
    if (isRules(head.slice(index), index > 0)) return [trimmed(head.slice(0, index)), head.slice(index)];
  }
  return [trimmed(head), ''];
}

/** A list with a slip in it still counts, so that the slip is pointed out rather than taken for a name. */
function isRules(text: string, afterName: boolean): boolean {
  const words = wordsOf(text);
  let found = 0;
  let slips = 0;
  for (let start = 0; start < words.length; start++) {
    const rule = ruleAt(words, start);
    const word = bare(words[start] ?? '');
    if (rule) start += rule.length - 1;
    if (rule || word === 'shooter') found++;
    else if (slipFor(word)) slips++;
    else if (word !== 'and') return false;
  }
  return slips === 0 ? found > 0 : afterName || (found > 0 && text.includes(','));
}

function slipFor(word: string): string | undefined {
  return word.length > 4 ? nearest(word, RULE_NAMES) : undefined;
}

/** "Fire Imp 5+" may or may not be meant to have Fire. */
function doubtsAbout(name: string, rules: string): string[] {
  return wordsOf(name).flatMap((word, index, words) => {
    const rule = ruleAt(words, index)?.rule ?? slipFor(word);
    if (!rule || bare(rules).includes(bare(rule))) return [];
    return `"${word}" is read as part of the name. For the rule ${rule}, write it after the Quality.`;
  });
}
