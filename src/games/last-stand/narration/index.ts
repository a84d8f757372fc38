import type { Log } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import type { Narration, Narrator } from '../../../engine/narration.ts';
import { counted, listed } from '../../../engine/text/words.ts';
import { describeDifficulty } from '../content/index.ts';
import { LAST_WAVE } from '../model/army.ts';
import type { AttackKind, AttackResult, Event, EventOf } from '../model/event.ts';
import { inches, pathLength } from '../model/measure.ts';
import { HORDE, type State } from '../model/state.ts';
import { type Side, statLine, type Upgrade } from '../model/unit.ts';
import { checkArmy } from '../rules/generate-wave.ts';

import { entering, tellSiege } from './siege.ts';

export { stakesOf } from './stakes.ts';

/** Remembers who each id and seat is. */
class Names {
  readonly #known = new Map<string, { name: string; side: Side }>();
  /** The latest to be mustered. Its troops are listed as it comes on, since a heading has no room for them. */
  wave: EventOf<'mustered'> | undefined;
  /** Who waits in each seat at a Siege's gate. They are told of once they enter, since the first may yet change. */
  gate: Map<string, string> | undefined;

  learn(id: string, name: string, side: Side): void {
    this.#known.set(id, { name, side });
  }

  of(id: string): string {
    return this.#known.get(id)?.name ?? (id === HORDE ? 'The horde' : id);
  }

  /** The tone of something bad, or else good, that befalls this unit. */
  tone(id: string, bad = true): 'good' | 'bad' {
    return (this.#known.get(id)?.side === 'heroes') === bad ? 'bad' : 'good';
  }
}

/** `known` is for telling combat events where no game has introduced the units. */
export function narrator(known: readonly { id: string; name: string; side: Side }[] = []): Narrator<Event> {
  const names = new Names();
  for (const { id, name, side } of known) names.learn(id, name, side);
  return (event) => {
    if (event.type === 'joined') {
      for (const { id, name } of event.heroes) names.learn(id, name, 'heroes');
      names.learn(event.seat, event.heroes[0]?.name ?? event.seat, 'heroes');
    }
    if (event.type === 'mustered') names.wave = event;
    if (event.type === 'recruited') names.learn(event.hero.id, event.hero.name, 'heroes');
    if (event.type === 'placed') for (const { id, name, side } of event.units) names.learn(id, name, side);
    return tell(event, names);
  };
}

/** Logs what a game would have told by now of who is playing and who is on the table. */
export function introduce(state: State, log: Log<Event>): void {
  const { terrain, difficulty, limits, players, army, prices, units, phase, closingIn, siege } = copy(state);
  const { wave } = limits;
  log({ type: 'began', table: terrain.name, difficulty, wave, ...(siege && { siege: true }) });
  for (const { seat, heroes, points, firstWave } of players)
    log({ type: 'joined', seat, heroes, points, firstWave: Math.max(firstWave, wave), veteran: false });
  if (siege && !siege.gate) log({ type: 'entered', tier: siege.tier });
  if (army) {
    const { spent, notes } = checkArmy(army, limits, prices);
    log({ type: 'mustered', limits, army, spent, notes: siege ? [] : notes });
  }
  if (siege?.assault) log({ type: 'wave-chosen', wave, assault: siege.assault });
  if (units.length > 0) log({ type: 'placed', units, already: true });
  if (phase.type !== 'battle') return;
  const turn = { type: 'turn', wave, round: phase.round, closingIn } as const;
  log({ ...turn, side: 'heroes' });
  if (phase.turn === 'horde') log({ ...turn, side: 'horde' });
}

function tell(event: Event, names: Names): Narration | null {
  const who = 'unit' in event && typeof event.unit === 'string' ? names.of(event.unit) : '';
  const whom = 'target' in event && event.target ? names.of(event.target) : '';
  switch (event.type) {
    case 'entered': {
      const party = listed([...(names.gate?.values() ?? [])]);
      names.gate = undefined;
      return entering(event, party);
    }
    case 'heralded':
    case 'wave-chosen':
    case 'stocked':
    case 'rerolled':
    case 'reinforcements':
    case 'entrance':
    case 'habit':
    case 'ward':
      return tellSiege(event, (id) => names.of(id));
    case 'began':
      names.gate = event.siege && new Map();
      if (event.siege) return { text: `The Siege begins at ${event.table}.`, rule: 'siege', tone: 'story' };
      return {
        text: `A last stand at ${event.table}. Difficulty: ${describeDifficulty(event.difficulty)}.`,
        rule: 'campaign',
        tone: 'story',
      };
    case 'joined': {
      const heroes = listed(event.heroes.map((hero) => `${hero.name} (${statLine(hero)})`));
      if (names.gate?.set(event.seat, heroes)) return null;
      const when = event.firstWave > 1 ? ` from wave ${event.firstWave}` : '';
      return {
        text: `${heroes} will fight${when}${event.replaces ? ` in place of ${event.replaces}` : ''}, with ${counted(event.points, 'point')} in hand${event.veteran ? ' from an earlier game' : ''}.`,
        rule: 'heroes',
      };
    }
    case 'mustered':
      return { text: `Wave ${event.limits.wave}: ${event.army.name}`, rule: 'budget', tone: 'heading' };
    case 'edge': {
      const group = `Group ${event.group} (${counted(event.size, 'unit')})`;
      const where = event.edge
        ? `${event.chosen ? 'is sent to' : 'comes from'} the ${event.edge}`
        : 'comes on where the heroes choose';
      if (event.group === 1 && !event.chosen && names.wave)
        return { text: `${rollCall(names.wave)} ${group} ${where}.`, rule: 'set-up' };
      return { text: `${group} ${where}.`, rule: 'set-up', tone: 'quiet' };
    }
    case 'placed':
      return { text: placement(event), rule: 'set-up', tone: 'quiet' };
    case 'turn':
      if (event.side === 'heroes') return { text: `Round ${event.round}`, rule: 'round', tone: 'heading' };
      if (event.closingIn > 0)
        return {
          text: `The horde closes in, with ${inches(event.closingIn)} more to each move.`,
          rule: 'closing-in',
          tone: 'bad',
        };
      return { text: 'The horde’s turn.', rule: 'horde-mind', tone: 'quiet' };
    case 'moved':
      return movement(event, who, whom);
    case 'waited':
      return {
        text: `${who} ${{ hold: 'holds', hunker: 'hunkers down', guard: 'stands guard' }[event.how]}.`,
        rule: event.how,
      };
    case 'recovered':
      return { text: `${who} spends the activation getting up.`, rule: 'stunned' };
    case 'led': {
      const friends = listed(event.friends.map((id) => names.of(id)));
      return {
        text: friends ? `${who} drives ${friends} to act again.` : `${who} shouts orders that nobody hears.`,
        rule: 'leader',
      };
    }
    case 'intimidation':
      return {
        text: `${who} ${event.shaken ? 'quails before' : 'stares down'} ${names.of(event.by)}.`,
        rule: 'intimidating',
      };
    case 'spell':
      return {
        text: event.cast
          ? `${who} hurls ${event.spell === 'fire' ? 'fire' : 'frost'} at ${whom}.`
          : `${who} tries a spell on ${whom}, and it fizzles.`,
        rule: 'wizard',
      };
    case 'attack':
      return {
        text: `${ATTACKS[event.kind](who, whom)}${RESULTS[event.result].text}`,
        rule: RESULTS[event.result].rule ?? ATTACK_RULES[event.kind],
      };
    case 'overrun':
      return { text: `${who} falls on the stunned ${whom}.`, rule: 'stunned' };
    case 'wounded': {
      const text = `${who} ${WOUNDS[event.result]} (${counted(event.wounds, 'wound')}).`;
      return { text, rule: event.result === 'shrugged' ? 'tough' : 'wounds', tone: names.tone(event.unit) };
    }
    case 'rescue':
      return {
        text: rescue(event, who, names.of(event.by)),
        rule: event.by === event.unit ? 'regeneration' : 'healer',
        ...(event.saved && { tone: names.tone(event.unit, false) }),
      };
    case 'killed':
      return { text: `${who} is killed.`, rule: 'wounds', tone: names.tone(event.unit) };
    case 'freeze':
      return { text: event.frozen ? `${who} is frozen to the spot.` : `${who} shakes off the frost.`, rule: 'freeze' };
    case 'danger':
      return {
        text: `${who} ${event.hurt ? 'comes to grief on' : 'gets safely over'} dangerous ground.`,
        rule: 'dangerous',
      };
    case 'leap':
      return {
        text: `${who} ${event.made ? 'makes' : 'misjudges'} a ${event.how} of ${inches(event.length)}.`,
        rule: event.how === 'drop' ? 'dropping' : 'jumping',
      };
    case 'fell':
      return { text: landing(event, who), rule: 'falling', tone: names.tone(event.unit) };
    case 'push':
      return {
        text: event.pushed ? `${who} may push ${whom} up to 2".` : `${who} fails to shift ${whom}.`,
        rule: 'pushing',
      };
    case 'morale':
      if (event.cause)
        return {
          text: `${event.cause === 'boss' ? 'Its master is dead' : 'Too few are left'}, and the horde breaks: ${counted(event.routed.length, 'unit flees', 'units flee')}.`,
          rule: 'siege-rout',
          tone: 'good',
        };
      if (event.held) return { text: `${who} rallies the horde.`, rule: 'morale', tone: 'bad' };
      return {
        text: `${who ? `${who} loses heart` : 'Nobody is left standing'}, and the horde breaks: ${counted(event.routed.length, 'unit flees', 'units flee')}.`,
        rule: 'morale',
        tone: 'good',
      };
    case 'cleared':
      return { text: `Wave ${event.wave} is beaten.`, rule: 'campaign', tone: 'good' };
    case 'ended':
      return event.end === 'victory'
        ? { text: 'The last wave breaks, and the heroes still stand. Victory!', rule: 'campaign', tone: 'heading' }
        : { text: `The last hero falls in wave ${event.wave}.`, rule: 'campaign', tone: 'bad' };
    case 'played-on':
      return { text: `The heroes stay to see what comes after wave ${LAST_WAVE}.`, rule: 'endless', tone: 'story' };
    case 'collected':
      return {
        text: `${names.of(event.seat)} collects ${event.gained} points, and has ${event.points}.`,
        rule: 'shop',
      };
    case 'bought':
    case 'sold':
      return {
        text: `${names.of(event.hero)} ${event.type === 'bought' ? 'buys' : 'sells'} ${goods(event.upgrade)} for ${counted(event.price, 'point')}${'catch' in event ? `, and is ${event.catch} from now on` : ''}.`,
        rule: 'shop',
      };
    case 'recruited':
      return {
        text: `${names.of(event.seat)} takes on ${event.hero.name} (${statLine(event.hero)}) for ${event.price} points.`,
        rule: 'sidekicks',
      };
    case 'left-shop':
      return { text: `${names.of(event.seat)} is ready.`, tone: 'quiet' };
    case 'token-set':
      return { text: `${names.of(event.hero)} has a new look.`, tone: 'quiet' };
    case 'orders-set':
      return null;
    case 'corrected':
      return byHost(`corrects ${event.unit.name}: ${corrections(event) || 'no change'}`);
    case 'removed':
      return byHost(`takes ${who} off the table`);
    case 'points-set':
      return byHost(`sets the points of ${names.of(event.seat)} to ${event.points}`);
    case 'redrawn':
      return byHost(`starts wave ${event.wave} again with other enemies`);
    case 'wave-set':
      return byHost(`moves the game to wave ${event.wave}`);
    case 'rules-set': {
      const { morale, pushing, personAsHorde } = event.settings;
      const horde = personAsHorde ? 'a person runs the horde' : 'the horde follows its own mind';
      return byHost(
        `sets the rules: ${describeDifficulty(event.difficulty)}, morale ${morale ? 'on' : 'off'}, pushing ${pushing ? 'on' : 'off'}, and ${horde}`,
      );
    }
    case 'terrain-set':
      return byHost(`lays out ${event.table}`);
  }
}

const ATTACKS: Record<AttackKind, (who: string, whom: string) => string> = {
  shot: (who, whom) => `${who} shoots at ${whom}`,
  guard: (who, whom) => `${who}, on guard, shoots at ${whom}`,
  charge: (who, whom) => `${who} strikes at ${whom}`,
  'strike-back': (who, whom) => `${who} strikes back at ${whom}`,
  spell: (_, whom) => `The spell reaches ${whom}`,
  'death-blow': (who, whom) => `The death throes of ${who} catch ${whom}`,
};

const ATTACK_RULES: Record<AttackKind, string> = {
  shot: 'attack',
  guard: 'guard',
  charge: 'melee',
  'strike-back': 'melee',
  spell: 'wizard',
  'death-blow': 'death-blow',
};

const RESULTS: Record<AttackResult, { text: string; rule?: string }> = {
  miss: { text: ' and misses.' },
  armored: { text: ', but armor turns it.', rule: 'armored' },
  cover: { text: ', but cover stops it.', rule: 'cover' },
  resisted: { text: ': a hit, but no harm done.' },
  wound: { text: ': a wound.' },
  deadly: { text: ': a deadly six, and a wound at once.', rule: 'deadly' },
  finishing: { text: ', who is stunned and cannot resist.', rule: 'stunned' },
};

const WOUNDS = { shrugged: 'shrugs it off', stunned: 'is stunned', mortal: 'is mortally hurt' };

function rollCall({ army, notes }: EventOf<'mustered'>): string {
  const troops = listed(army.troops.map(({ count, name }) => `${count} × ${name}`));
  return [`The horde brings ${troops}.`, ...notes].join(' ');
}

function placement({ units, edge, already }: EventOf<'placed'>): string {
  if (already)
    return `On the table: ${listed(units.map(({ name, wounds, stunned }) => name + injuries(wounds, stunned)))}.`;
  const who = units.length > 4 ? counted(units.length, 'enemy', 'enemies') : listed(units.map(({ name }) => name));
  if (edge) return `${who} ${units.length === 1 ? 'comes' : 'come'} on at the ${edge}.`;
  return `${who} ${units[0]?.side === 'horde' ? 'steps out of hiding' : 'takes position'}.`;
}

function injuries(wounds: number, stunned: boolean): string {
  const all = [wounds > 0 && counted(wounds, 'wound'), stunned && 'stunned'].filter(Boolean);
  return all.length > 0 ? ` (${all.join(', ')})` : '';
}

function movement({ how, from, path }: EventOf<'moved'>, who: string, whom: string): Narration {
  const far = inches(pathLength(from, path));
  switch (how) {
    case 'advance':
      return { text: `${who} advances ${far}.`, rule: how };
    case 'rush':
      return { text: `${who} rushes ${far}.`, rule: how };
    case 'charge':
      return { text: `${who} charges ${far} at ${whom}.`, rule: how };
    case 'step':
      return { text: `${who} moves off ${far}.`, rule: 'melee', tone: 'quiet' };
    case 'push':
      return { text: `${who} is pushed ${far}.`, rule: 'pushing' };
    case 'part':
      return { text: `${who} steps back.`, rule: 'melee', tone: 'quiet' };
    case 'halt':
      return { text: `${who} is stopped, and falls back to a free spot.`, rule: 'guard', tone: 'quiet' };
    case 'fall':
      return { text: `${who} goes over the edge.`, rule: 'falling' };
  }
}

function landing({ height, hits }: EventOf<'fell'>, who: string): string {
  const wounds = hits.filter((result) => result === 'wound').length;
  const harm = wounds > 0 ? counted(wounds, 'wound') : 'no wound';
  return `${who} falls ${height}" and lies stunned: ${counted(hits.length, 'hit')}, ${harm}.`;
}

function rescue({ unit, by, saved }: EventOf<'rescue'>, who: string, healer: string): string {
  if (unit === by) return saved ? `${who} knits together again, and is only stunned.` : `${who} fails to regenerate.`;
  return saved ? `${healer} saves ${who}, who is only stunned.` : `${healer} cannot save ${who}.`;
}

function goods(upgrade: Upgrade): string {
  return upgrade === 'Quality' ? 'a step of Quality' : upgrade;
}

export function corrections({ unit, changes }: EventOf<'corrected'>): string {
  const { at, wounds, quality, rules, ...flags } = changes;
  return [
    at && `now ${inches(at.x)} from the left and ${inches(at.y)} from the top`,
    wounds !== undefined && counted(wounds, 'wound'),
    (quality || rules) && statLine(unit),
    ...Object.entries(flags).map(([flag, on]) => (on ? flag : `not ${flag}`)),
  ]
    .filter(Boolean)
    .join('; ');
}

function byHost(deed: string): Narration {
  return { text: `The host ${deed}.`, rule: 'host' };
}
