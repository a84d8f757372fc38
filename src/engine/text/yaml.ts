import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import type { ZodType } from 'zod';
import { InputError, messageOf, type Place } from '../errors.ts';
import { MAX_NESTING, nestsDeeperThan, parseToFirstFault } from '../json.ts';
import { checkSize } from './decode.ts';

const MAX_ALIASES = 50;

export interface YamlFile {
  value: unknown;
  /** Where a path of keys and indexes leads in the text, or as near to it as exists: to the value, or its `key`. */
  placeOf(path: readonly PropertyKey[], part?: 'key'): Place;
}

/** Reads YAML, and so JSON too, within the limits on size, nesting and aliases. */
export function readYaml(text: string): YamlFile {
  checkSize(text.length);
  checkBrackets(text);
  const lineCounter = new LineCounter();
  const at = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const yaml = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false });
  const [error] = yaml.errors;
  if (error) {
    const place = at(error.pos[0]);
    throw new InputError(error.message + adviceOn(error, text.split('\n', place.line).at(-1) ?? ''), place);
  }
  // The parser's own check compares every key with every other.
  visit(yaml, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) throw new InputError('Map keys must be unique', at(key.range?.[0] ?? 0));
        seen.add(key.value);
      }
    },
  });

  let value: unknown;
  try {
    value = yaml.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (cause) {
    throw new InputError(`its aliases cannot be followed (the limit is ${MAX_ALIASES}): ${messageOf(cause)}`);
  }
  if (nestsDeeperThan(value, MAX_NESTING)) throw tooDeep();

  const keyAt = (path: readonly PropertyKey[]): unknown => {
    const map = yaml.getIn(path.slice(0, -1), true);
    return isMap(map) && map.items.find(({ key }) => String(key) === path.at(-1))?.key;
  };
  const placeOf = (path: readonly PropertyKey[], part?: 'key'): Place => {
    const node = part ? keyAt(path) : yaml.getIn(path, true);
    if (isNode(node) && node.range) return at(node.range[0]);
    return path.length > 0 ? placeOf(path.slice(0, -1)) : at(0);
  };
  return { value, placeOf };
}

/** The file's value in the schema's shape, or an `InputError` with the line and column at fault. */
export function conformYaml<T>(schema: ZodType<T>, file: YamlFile): T {
  const parsed = parseToFirstFault(schema, file.value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  throw new InputError(`${path.length > 0 ? `${path.join('.')}: ` : ''}${issue?.message}`, file.placeOf(path));
}

/** The parser recurses, so runaway nesting is turned away before it starts. */
function checkBrackets(text: string): void {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > MAX_NESTING * 5) throw tooDeep();
  }
  if (/(?:[-?] +){100}/.test(text)) throw tooDeep();
}

function tooDeep(): InputError {
  return new InputError(`this is nested too deeply: the limit is ${MAX_NESTING} levels`);
}

/** The parser's messages are in YAML's own terms. */
function adviceOn({ code }: YAMLError, line: string): string {
  if (/^ *\t/.test(line)) return '; indent with spaces, not tabs';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') return '; check the indentation, and put text that has a colon in quotes';
  const opensWithSpeech = code === 'UNEXPECTED_TOKEN' && /[:-] +["']/.test(line);
  return opensWithSpeech
    ? '; if the text begins with a quotation mark, put > after the colon, and the text indented on the next line'
    : '';
}
