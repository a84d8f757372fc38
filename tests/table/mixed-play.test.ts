import { expect, test } from 'vitest';
import { IllegalAction, InputError } from '../../src/engine/errors.ts';
import { Random } from '../../src/engine/random.ts';
import { MAX_WAYPOINTS } from '../../src/games/last-stand/model/action.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { Refusal } from '../../src/table/model/refusal.ts';
import { anyAdventure, anyAdventureGame } from '../final-stand/any-adventure.ts';
import { Extremes, shapeOf } from './extremes.ts';
import { newService, person } from './service.ts';

/** `STANDFAST_GAMES=200` looks much further. */
const GAMES = Number(process.env.STANDFAST_GAMES ?? 2);
const STEPS = 100;

const STARTS = [
  { game: 'final-stand', preset: 'quick', bots: { gm: null } },
  { game: 'final-stand', preset: 'story', bots: { gm: null, p2: null } },
  { game: 'final-stand', input: anyAdventureGame(new Random('mixed'), 'person') },
  { game: 'last-stand', preset: 'quick', bots: { horde: null } },
  { game: 'last-stand', preset: 'siege' },
  { game: 'companion', preset: 'quick' },
];
/** These end a fight or a wave, so they come less often, or play would get nowhere. */
const DISRUPTIVE = ['end-fight', 'retire', 'redraw', 'go-to-wave'];
const RULINGS = ['overrule', 'overrule', 'edit-sheet', 'correct', 'set-points', 'mark'];
/** Only the import of an old campaign sends this, and it holds a whole state. */
const UNUSED = 'recall';

/** Has it throw if a rule changes in place what the box says that none does. */
function freeze(value, keys, within = false) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const [key, part] of Object.entries(value)) freeze(part, keys, within || keys?.has(key));
  if (within) Object.freeze(value);
}

/** The game's box, noting what is wrong with any state that an action leads to, the computer's actions too. */
function watched(box, wrong: string[]) {
  const apply = (state, seat, action, ...rest) => {
    freeze(state, box.unchanging);
    box.rules.apply(state, seat, action, ...rest);
    const issues = box.schemas.state.safeParse(state).error?.issues;
    const found = issues?.map(({ path, message }) => `${path.join('.')}: ${message}`) ?? box.faults(state);
    wrong.push(...found.map((what) => `after ${action.type}: ${what}`));
  };
  return { ...box, rules: { ...box.rules, apply } };
}

function unlessRefused(attempt: Promise<unknown>) {
  return attempt.catch((error) => {
    if (![IllegalAction, InputError, Refusal].some((kind) => error instanceof kind)) throw error;
  });
}

/** A table of people who do anything that comes into their heads. */
async function rowdyTable(service, box, start, seed: string) {
  const random = new Random(seed);
  const actions = shapeOf(box.schemas.action)
    .oneOf.flatMap((shape) => shape.oneOf ?? shape)
    .filter(({ properties }) => properties.type.const !== UNUSED);
  const shapeFor = (type: string) => actions.find(({ properties }) => properties.type.const === type);
  const host = person(service, await service.create({ ...start, seed }));
  const people = [host];
  const extremes = ({ view, seats }) =>
    new Extremes(
      random,
      view,
      seats.map(({ id }) => id),
    );

  // A bot's own choice is not excused: it must be taken, even by the longest way round.
  const play = async (who, { decision }) => {
    if (!decision) return;
    const hint = await service.hint(who.ticket, random.pick(['random', 'standard']));
    const { path } = hint.action;
    if (path?.length) path.unshift(...Array(random.pick([0, MAX_WAYPOINTS - path.length])).fill(path[0]));
    await service.act(who.ticket, hint);
  };
  const meddle = async (who, seen) => {
    for (let tries = 0; tries < 5 && seen.turns.length > 0; tries++) {
      const { seat, extras } = random.pick(seen.turns);
      const offered = extras.filter(({ type }) => !DISRUPTIVE.includes(type) || random.fraction() < 0.3);
      const offer = offered.length > 0 && !box.atRealTable && random.fraction() < 0.7 && random.pick(offered);
      const action = extremes(seen).of(offer ? shapeFor(offer.type) : random.pick(actions));
      if (action.adventure) action.adventure = anyAdventure(random);
      if (offer.offers) action.name = random.pick(offer.offers).name;
      if (await unlessRefused(service.act(who.ticket, { seq: seen.seq, seat, action }))) return;
    }
  };
  /** Several rulings on one fighter or unit, since it takes one on top of another to pass a limit. */
  const overrule = async (_, seen) => {
    const values = extremes(seen).aboutOne();
    for (let rulings = 0; rulings < 4; rulings++) {
      const action = values.of(shapeFor(random.pick(RULINGS.filter(shapeFor))));
      await unlessRefused(host.act(action, box.atRealTable ? 'p1' : 'host'));
    }
  };
  const undo = async (who) => {
    await unlessRefused(who.command({ type: 'undo' }));
    for (const other of people) await unlessRefused(other.command({ type: 'answer-undo', agree: true }));
  };
  const settle = async () => {
    const settings = { typedDice: random.fraction() < 0.3, undoPastRolls: true };
    await host.command({ type: 'settings', settings });
  };
  const join = async (_, seen) => {
    const invitation = await service.link(host.ticket, { for: 'guests' });
    if (people.length < 3) people.push(person(service, await service.join(invitation, `Guest ${people.length}`)));
    const { sheet, player } = extremes(seen).of(shapeFor('enrol'));
    const replacing = random.pick([undefined, random.pick(seen.seats).id]);
    await unlessRefused(random.pick(people).command({ type: 'enrol', character: sheet ?? player, replacing }));
  };
  const deeds = [...Array(12).fill(play), ...Array(5).fill(meddle), overrule, overrule, overrule, undo, settle, join];

  const step = async () => {
    const looks = await Promise.all(people.map(async (who) => ({ who, seen: await who.look() })));
    const { diceWanted, seats } = looks[0].seen;
    if (diceWanted) {
      const { who } = looks.find(({ seen }) => seen.you === seats.find(({ id }) => id === diceWanted.seat).member);
      const { first, count } = diceWanted;
      const faces = Array.from({ length: count }, () => random.pick([1, 6, random.between(1, 6)]));
      return who.command(random.fraction() < 0.6 ? { type: 'dice', first, faces } : { type: 'roll-the-rest', first });
    }
    const deed = random.pick(deeds);
    const asked = looks.filter(({ seen }) => seen.decision);
    const { who, seen } = random.pick(deed === play && asked.length > 0 ? asked : looks);
    return deed(who, seen);
  };
  return { host, step };
}

test.each(STARTS.flatMap((start) => Array.from({ length: GAMES }, (_, run) => ({ ...start, run }))))(
  'whatever is done in $game ($preset, $run), every state is a possible one and the record imports',
  async ({ run, ...start }) => {
    const box = await loadBox(start.game);
    const wrong: string[] = [];
    const { service, faults } = newService({ loadBox: async () => watched(box, wrong) });
    const { host, step } = await rowdyTable(service, box, start, `mixed ${start.preset} ${run}`);
    for (let steps = 0; steps < STEPS; steps++) {
      await step();
      expect([...wrong, ...faults]).toEqual([]);
    }

    const { outcome, seq } = await host.look();
    const elsewhere = newService({ loadBox }).service;
    for (const copy of ['full', 'shared'] as const) {
      const record = JSON.parse(JSON.stringify(await service.record(host.ticket, copy)));
      const { snapshot } = await elsewhere.look(await elsewhere.import(record));
      expect(snapshot).toMatchObject({ outcome, verified: true });
      expect(record.actions).toHaveLength(seq);
      // With no actions to vouch for it, the state must pass on its own.
      await elsewhere.import({ ...record, partial: true });
    }
  },
);
