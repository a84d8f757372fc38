import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { Random } from '../../engine/random.ts';
import { counted, percent } from '../../engine/text/words.ts';
import { opponentsFor, partyChance, rested, USUAL_CHI } from '../../games/final-stand/bots/index.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import {
  type Adventure,
  type AdventureStep,
  type Content,
  MAX_PARTY,
  type Sheet,
} from '../../games/final-stand/model/index.ts';
import { randomCharacter, readAdventure } from '../../games/final-stand/sheets/index.ts';
import { fighterFrom, fromFile, readPack, warned } from '../files.ts';
import { type CommonFlags, whole, withCommonFlags } from '../flags.ts';
import { print, type Row, write } from '../print.ts';

const EXAMPLE = new URL('../../../examples/short-measure.yaml', import.meta.url);
const RUNS = 1000;
const LONGEST_GIST = 70;

interface Flags extends CommonFlags {
  players: number;
  party?: string[];
  example?: boolean;
}

type Outlined =
  | { type: 'scene' | 'check' | 'dilemma' | 'handout'; text: string; when: string | null }
  | {
      type: 'fight';
      kind: string;
      strength: string | null;
      opponents: Pick<Sheet, 'name' | 'energy' | 'action'>[];
      chance: number;
    };

export function addAdventure(program: Command): void {
  withCommonFlags(program.command('adventure'))
    .description('check an adventure, and print its outline with the strength of each fight')
    .argument('[file]', 'the adventure, or - for standard input')
    .option('--players <n>', 'measure the fights against so many ordinary characters', whole(1, MAX_PARTY), 3)
    .option('--party <sheets...>', 'measure them against these characters instead')
    .option('--example', 'print the example adventure, to copy')
    .action(async (file: string | undefined, flags: Flags) => {
      if ((file === undefined) !== Boolean(flags.example)) throw new InputError('give either a file or --example');
      if (file === undefined) return write(readFileSync(EXAMPLE, 'utf8'));
      const content = finalStand.content(await readPack(flags.pack));
      const adventure = warned(await fromFile(file, (text) => readAdventure(text, content)));
      printOutline(flags, adventure, await partyFrom(flags, content));
    });
}

async function partyFrom({ party: sources, players }: Flags, content: Content): Promise<Sheet[]> {
  if (sources && sources.length > MAX_PARTY) throw new InputError(`a party has at most ${MAX_PARTY} characters`);
  const party: Sheet[] = [];
  const random = new Random('an ordinary party');
  for (const source of sources ?? []) party.push(await fighterFrom(source, content));
  while (!sources && party.length < players) party.push(randomCharacter(random, content, party));
  return party;
}

function printOutline(flags: Flags, adventure: Adventure, party: Sheet[]): void {
  const outline = (steps: AdventureStep[]): Outlined[] => steps.map((step) => outlined(adventure, step, party));
  const json = {
    title: adventure.doom.title,
    party: party.map(({ name }) => name),
    cast: adventure.cast.map(({ name }) => name),
    handouts: adventure.handouts.map(({ title }) => title),
    opening: outline(adventure.opening),
    levels: adventure.levels.map(({ title, steps }) => ({ title, steps: outline(steps) })),
  };
  const section = (heading: string, steps: Outlined[]): (string | Row[])[] =>
    steps.length > 0 ? [heading, steps.map(rowOf)] : [];
  const text = [
    `${json.title}: ${counted(json.levels.length, 'level')}, a cast of ${json.cast.length}, ${counted(json.handouts.length, 'handout')}.`,
    ...section('Opening', json.opening),
    ...json.levels.flatMap(({ title, steps }, index) => section(`Level ${index + 1}: ${title}`, steps)),
    `Each chance is from ${RUNS} fights, for ${counted(party.length, 'rested character')} with ${USUAL_CHI} Chi each.`,
  ];
  print(flags, { json, text });
}

function outlined(adventure: Adventure, step: AdventureStep, party: Sheet[]): Outlined {
  if (step.type === 'handout') return { type: 'handout', text: step.handout, when: step.when ?? null };
  if (step.type === 'scene') {
    const { text, approaches, when = null } = step;
    const choice = approaches.some(({ skills }) => skills.length > 0) ? 'check' : 'dilemma';
    return { type: approaches.length > 0 ? choice : 'scene', text, when };
  }
  const { kind, strength = null, alone } = step;
  const entrants = alone ? party.slice(0, 1) : party;
  const opponents = opponentsFor(adventure, step, entrants);
  return {
    type: 'fight',
    kind,
    strength,
    opponents: opponents.map(({ name, energy, action }) => ({ name, energy, action })),
    chance: partyChance({ kind, party: rested(entrants), opponents }, RUNS, 'outline'),
  };
}

function rowOf(step: Outlined): Row {
  if (step.type !== 'fight') {
    const gist =
      step.text.length > LONGEST_GIST ? `${step.text.slice(0, LONGEST_GIST).replace(/\s+\S*$/, '')}…` : step.text;
    return [`  ${step.type}`, step.when ? `(when: ${step.when}) ${gist}` : gist];
  }
  const opponents = step.opponents.map(({ name, energy, action }) => `${name} ${energy}/${action}`).join(', ');
  return [`  ${step.kind} fight`, `${step.strength ?? 'as written'}, ${percent(step.chance)} to win: ${opponents}`];
}
