import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { BOT_NAMES, type BotName } from '../../engine/bot.ts';
import { InputError } from '../../engine/errors.ts';
import { secret } from '../../engine/random.ts';
import { counted, listed } from '../../engine/text/words.ts';
import { finalStand } from '../../games/final-stand/box.ts';
import { FIGHT_KINDS, type FightKind, MAX_STARTING_CHI, type Sheet } from '../../games/final-stand/model/index.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import { type DifficultyName, MAX_PLAYERS } from '../../games/last-stand/model/index.ts';
import { readHero, readTerrain } from '../../games/last-stand/sheets/index.ts';
import { studyFight, studyWays } from '../../lab/studies/fights.ts';
import { studyStand } from '../../lab/studies/stands.ts';
import { MAX_STEPS } from '../../lab/trial.ts';
import { fighterFrom, fromFile, fromSheet, readPack, warned } from '../files.ts';
import { type CommonFlags, commaList, difficultyFlag, oneOf, whole, withCommonFlags } from '../flags.ts';
import { type Format, print, shareOf } from '../print.ts';
import { inLab, type LabFlags } from '../threads.ts';

interface Flags extends CommonFlags, Format, LabFlags {
  runs: number;
  steps?: number;
}

interface FightFlags extends Flags {
  bots?: [BotName, BotName];
  chi?: number;
  kind?: FightKind;
}

const botName = oneOf('bot', BOT_NAMES);
const MARGINS = 'Ranges are 95% confidence intervals.';

export function addSimulate(program: Command): void {
  const simulate = program.command('simulate').description('let bots play many games, and count');
  const study = (name: string, description: string, runs: number, runsAre = 'how many games'): Command =>
    withCommonFlags(simulate.command(name))
      .description(description)
      .option('--runs <n>', runsAre, whole(1, 1e9), runs)
      .addOption(new Option('--seed <text>', 'the same seed gives the same result').default(secret(4), 'a new one'))
      .option('--threads <n>', 'how many threads', whole(1, 64), Math.min(64, availableParallelism()))
      .option('--steps <n>', "the expert's playouts for one decision", whole(1, MAX_STEPS))
      .addOption(new Option('--csv', 'print CSV').conflicts('json'));
  const chi = (): Option =>
    new Option('--chi <n>', 'the Chi that every fighter starts with').argParser(whole(0, MAX_STARTING_CHI));
  const bots = (): Option =>
    new Option('--bots <a,b>', `each side's bot: ${listed(BOT_NAMES, 'or')}`).argParser(botPair);
  const bot = (): Option => new Option('--bot <name>', listed(BOT_NAMES, 'or')).argParser(botName).default('standard');

  study('fight', 'Final Stand: one fighter against another', 1000)
    .argument('<first>', 'a sheet')
    .argument('<second>', 'a sheet')
    .addOption(bots())
    .addOption(chi())
    .action((first: string, second: string, flags: FightFlags) => encounter([first], [second], flags));
  study('encounter', 'Final Stand: a party against any opponents', 1000)
    .requiredOption('--party <sheet...>', 'the characters')
    .requiredOption('--against <sheet...>', 'one opponent for a major fight, or one for each character')
    .option('--kind <kind>', listed(FIGHT_KINDS, 'or'), oneOf('kind of fight', FIGHT_KINDS))
    .addOption(bots())
    .addOption(chi())
    .action((flags: FightFlags & { party: string[]; against: string[] }) =>
      encounter(flags.party, flags.against, flags),
    );
  study('ways', 'Final Stand: every Way against every other', 5, 'fights for each pair, from either side')
    .addOption(bot())
    .addOption(chi())
    .action(ways);
  study('stand', 'Last Stand: whole campaigns', 200)
    .argument('[sheet...]', 'one hero for each player; with none, the bot builds one')
    .addOption(bot())
    .addOption(difficultyFlag())
    .option('--table <file>', 'play on this table, not on a new one each time')
    .action(stand);
}

function botPair(text: string): BotName[] {
  const names = commaList(botName)(text);
  if (names.length > 2) throw new InvalidArgumentError('Give one bot for each side, such as standard,greedy.');
  return names.length === 1 ? [...names, ...names] : names;
}

async function encounter(ours: string[], theirs: string[], flags: FightFlags): Promise<void> {
  const content = finalStand.content(await readPack(flags.pack));
  const read = (sheets: string[]): Promise<Sheet[]> => Promise.all(sheets.map((sheet) => fighterFrom(sheet, content)));
  const { bots, chi, kind, steps } = flags;
  const [party, opponents] = [await read(ours), await read(theirs)];
  const report = await inLab(flags, (lab) => studyFight(lab, { party, opponents, bots, chi, kind, steps }, flags.runs));

  const { value, low, high } = report.winRate;
  const sides = [party, opponents].map((side) => listed(side.map(({ name }) => name)));
  const rates = [report.winRate, { value: 1 - value, low: 1 - high, high: 1 - low }];
  const rows = rates.map((rate, side) => ({
    lead: [sides[side] ?? '', bots?.[side] ?? 'standard', report.wins[side] ?? 0],
    rate,
  }));
  print(flags, {
    json: report,
    text: [
      [['Side', 'Bot', 'Wins', 'Share'], ...rows.map(({ lead, rate }) => [...lead, shareOf(rate)])],
      `A fight lasts ${report.meanRounds.toFixed(2)} rounds on average. ${footnote(report, 'fight')}`,
    ],
    csv: [
      ['side', 'bot', 'wins', 'share', 'low', 'high'],
      ...rows.map(({ lead, rate }) => [...lead, rate.value, rate.low, rate.high]),
    ],
  });
}

async function ways(flags: FightFlags & { bot: BotName }): Promise<void> {
  const content = finalStand.content(await readPack(flags.pack));
  const report = await inLab(flags, (lab) =>
    studyWays(lab, content, flags.runs, { bot: flags.bot, chi: flags.chi, steps: flags.steps }),
  );
  const names = report.ways.map(({ style, form }) => `${style} ${form}`);
  print(flags, {
    json: report,
    text: [
      [
        ['Rank', 'Way', 'Wins'],
        ...report.ways.map(({ winRate }, rank) => [rank + 1, names[rank] ?? '', shareOf(winRate)]),
      ],
      `--csv gives the whole table of pairs. ${footnote(report, 'fight')}`,
    ],
    csv: [
      ['way', 'share', 'low', 'high', ...names],
      ...report.ways.map(({ winRate: { value, low, high } }, rank) => [
        names[rank] ?? '',
        value,
        low,
        high,
        ...(report.table[rank] ?? []),
      ]),
    ],
  });
}

async function stand(
  sheets: string[],
  flags: Flags & { bot: BotName; difficulty: DifficultyName; table?: string },
): Promise<void> {
  if (sheets.length > MAX_PLAYERS)
    throw new InputError(`a party has at most ${MAX_PLAYERS} heroes, not ${sheets.length}`);
  const pack = await readPack(flags.pack);
  const { prices } = lastStand.content(pack);
  const players = await Promise.all(sheets.map((sheet) => fromSheet(sheet, (text) => warned(readHero(text, prices)))));
  const { bot, difficulty, steps, table } = flags;
  const terrain = table === undefined ? undefined : warned(await fromFile(table, readTerrain));
  const report = await inLab(flags, (lab) =>
    studyStand(lab, { players, bot, difficulty, steps, pack, terrain }, flags.runs),
  );
  print(flags, {
    json: report,
    text: [
      `Won ${shareOf(report.winRate)}, with ${report.meanWavesCleared.toFixed(2)} waves cleared on average and ${report.stalled} stalled.`,
      [['Wave', 'Survived'], ...report.survival.map((share, before) => [before + 1, shareOf(share)])],
      footnote(report, 'campaign'),
    ],
    csv: [
      ['wave', 'survived', 'low', 'high'],
      ...report.survival.map(({ value, low, high }, before) => [before + 1, value, low, high]),
    ],
  });
}

function footnote(
  { runs, decisions, seconds, seed }: { runs: number; decisions: number; seconds: number; seed: string },
  game: string,
): string {
  return `${MARGINS}\n${counted(runs, game)} and ${decisions} decisions in ${seconds.toFixed(2)} s. Seed ${seed}.`;
}
