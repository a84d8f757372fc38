import type { Narration } from '../../../engine/narration.ts';
import { counted, listed } from '../../../engine/text/words.ts';
import { ABILITY_RULES } from '../content/abilities.ts';
import { builtIn } from '../content/content.ts';
import { reversalEffects } from '../content/reversals.ts';
import type { Billing, EventOf, FightEvent } from '../model/events.ts';
import { type FightKind, STANDING_LABELS, type StandingSource } from '../model/fight.ts';
import { pilesInWords, slashed, total } from '../model/piles.ts';
import * as phrases from './phrases.ts';
import { SCENERY } from './scenery.ts';
import type { Voice } from './voice.ts';
import { noted, ruleId, signed, techniqueInWords } from './words.ts';

const HEAVY = 4;

const FIGHT_TITLES: Record<FightKind, string> = {
  normal: 'Fight',
  major: 'Major fight',
  duel: 'Duel',
  casual: 'Casual duel',
  sparring: 'Sparring',
};

const FIGHT_RULES: Record<FightKind, string> = {
  normal: 'normal-fight',
  major: 'major-fight',
  duel: 'duel',
  casual: 'duel',
  sparring: 'duel',
};

const STANDING_RULES: Record<StandingSource, string> = {
  victory: 'victory',
  flawless: 'flawless',
  flair: 'flair',
  confidence: 'confidence',
  duels: 'duel',
  knockouts: 'knockout',
  overruled: 'overrule',
  purses: 'tournament',
  spent: 'courtyard',
};

export function tellFight(event: FightEvent, voice: Voice): Narration | null {
  const who = 'fighter' in event ? event.fighter : '';
  const name = voice.name(who);
  const own = 'words' in event && event.words?.trim() ? `${name}: ${event.words.trim()}` : undefined;
  switch (event.type) {
    case 'fight-began':
      return { text: opening(event, voice), rule: FIGHT_RULES[event.kind], tone: 'heading' };
    case 'fight-introduced':
      return { text: event.intro.trim() || voice.say(SCENERY[voice.backdrop].openings), tone: 'story' };
    case 'roll-off':
      return { text: `${voice.name(event.winner)} wins the roll-off.`, rule: 'roll-off', tone: 'quiet' };
    case 'paired':
      return voice.crowded ? { text: `${name} squares up to ${voice.name(event.foe)}.`, rule: 'normal-fight' } : null;
    case 'confidence':
      return {
        text: noted(own ?? `${name} puts one hand behind their back.`, `Confidence, −${event.amount} energy`),
        rule: 'confidence',
      };
    case 'sat-out':
      return { text: `${name} hangs back and passes the turn.`, rule: 'major-fight' };
    case 'haze':
      return {
        text: `${voice.name(event.foe)} sways, and ${name} places ${pilesInWords(event.dice)}.`,
        rule: 'drunken-haze',
        tone: 'quiet',
      };
    case 'powered-up':
      return {
        text: noted(
          own ?? voice.say(phrases.POWER_UPS[voice.volume], who),
          `+${event.amount} energy for ${event.amount} Chi`,
        ),
        rule: 'power-up',
      };
    case 'burned':
      return {
        text: noted(
          own ?? voice.say(voice.suited(who, 'burn', phrases.BURNS), who),
          `Burn: +${event.amount} dice for ${event.amount} energy`,
          `${event.energy} left`,
        ),
        rule: 'burn',
      };
    case 'resplit': {
      const line =
        event.how === 'montage'
          ? `${name} trains from dawn until the drums fade.`
          : `${name} shakes loose and finds a new balance.`;
      return { text: noted(own ?? line, `split ${slashed(event.split)}${forChi(event.price)}`), rule: event.how };
    }
    case 'ability': {
      const line = own ?? voice.say(phrases.ABILITY_LINES[event.ability], who);
      return {
        text: noted(line, `${event.ability}: ${ABILITY_RULES[event.ability].effect}`),
        rule: ruleId(event.ability),
      };
    }
    case 'round-began':
      voice.explained.clear();
      return {
        text: `Round ${event.round}${voice.crowded ? `: ${name} and ${voice.name(event.foe)}` : ''}`,
        rule: 'round',
        tone: 'heading',
      };
    case 'rolled':
      return {
        text: `${name} rolls ${counted(total(event.dice), 'die', 'dice')}: ${pilesInWords(event.moves)}.`,
        rule: 'moves',
        tone: 'quiet',
      };
    case 'stance':
      return {
        text: noted(own ?? voice.say(phrases.STANCES, who), `+${counted(event.turned, 'move')}${forChi(event.price)}`),
        rule: 'ultimate-stance',
      };
    case 'initiative':
      return { text: voice.say(voice.suited(who, 'first', phrases.FIRST_MOVES), who), rule: 'round', tone: 'quiet' };
    case 'attacked':
      return attack(event, voice, own);
    case 'passed':
      return event.forced ? null : { text: voice.say(phrases.PASSES, who), rule: 'pass' };
    case 'defended': {
      const lines = event.stopped ? stops(event, voice) : phrases.FAILED_STOPS;
      const line = own ?? voice.say(lines, who, event.foe, event.basic ? `a ${event.basic}` : event.defence);
      const text = noted(
        line,
        !!own && (event.stopped ? 'stopped' : 'not stopped'),
        ...chiSpent(event),
        event.stakeLost > 0 && `−${counted(event.stakeLost, 'move')}`,
      );
      return { text, rule: event.basic ?? 'special-defence', ...(event.stopped && { tone: voice.tone(who, true) }) };
    }
    case 'hit':
      return {
        text: hit(event, voice, own),
        rule: event.dropped > 0 ? 'gang' : 'energy',
        tone: voice.tone(who, false),
      };
    case 'reversal': {
      const { name, text, temperament } = event.reversal;
      if (temperament) voice.turn(who, temperament);
      return {
        text: noted(text || `${voice.name(event.fighter)}: ${name}!`, ...reversalEffects(event.reversal)),
        rule: 'reversal',
        tone: 'bad',
      };
    }
    case 'discarded':
      return { text: `${name} loses ${pilesInWords(event.lost)}.`, rule: 'losing-moves', tone: 'quiet' };
    case 'knocked-out':
      return {
        text: `${voice.say(voice.suited(who, 'fall', phrases.KNOCKOUTS), event.foe, who)} KO!`,
        rule: 'knockout',
        tone: voice.tone(who, false),
      };
    case 'round-ended':
    case 'healed':
      return null;
    case 'standing':
      if (event.source === 'overruled') return null;
      return {
        text: noted(`${name}: ${signed(event.amount)} Standing`, STANDING_LABELS[event.source]),
        rule: STANDING_RULES[event.source],
        tone: voice.tone(who, event.amount > 0),
      };
    case 'fight-ended':
      return { text: ending(event, voice), rule: FIGHT_RULES[event.kind], tone: 'heading' };
    case 'slain':
      return {
        text: event.words?.trim() || `${voice.name(event.foe)} makes sure that ${name} will not rise again.`,
        rule: 'knockout',
        tone: 'story',
      };
  }
}

/** "Major fight: A and B against C" */
function billOf({ kind, fighters }: EventOf<'fight-began'>): string {
  const split = Math.max(
    1,
    fighters.findIndex(({ side }) => side === 'opponents'),
  );
  const names = fighters.map(({ name }) => name);
  return `${FIGHT_TITLES[kind]}: ${listed(names.slice(0, split))} against ${listed(names.slice(split))}`;
}

function opening(event: EventOf<'fight-began'>, voice: Voice): string {
  voice.meet(event.fighters);
  voice.backdrop = event.backdrop;
  voice.crowded = event.fighters.length > 2;
  return billOf(event);
}

function ending({ winners, how }: EventOf<'fight-ended'>, voice: Voice): string {
  const manner = {
    knockout: '',
    concession: ' by concession',
    flight: ' as the other side flees',
    surrender: ' by surrender',
  };
  return `Victory goes to ${listed(winners.map((id) => voice.name(id)))}${manner[how]}.`;
}

function attack(event: EventOf<'attacked'>, voice: Voice, own: string | undefined): Narration {
  const { fighter, foe, technique, special, recharge, improvise, charge, flair } = event;
  const colour = improvise > 0 ? phrases.IMPROVISED : charge > 0 ? phrases.CHARGED[voice.volume] : null;
  const line = voice.say(attacks(event, voice), fighter, foe, techniqueInWords(event));
  const text = noted(
    own ?? (colour ? `${line} ${voice.say(colour)}` : line),
    !!own && technique,
    ...chiSpent(event),
    charge > 0 && `Charge +${charge} for ${charge} energy`,
    flair > 0 && `Flair ${flair}`,
  );
  const helpless = whyDefenceless(event, voice.name(foe));
  const news = helpless && !voice.explained.has(helpless);
  if (news) voice.explained.add(helpless);
  return {
    text: news ? `${text} ${helpless}` : text,
    rule: recharge > 0 ? 'recharge' : special ? 'special' : 'attack',
  };
}

function attacks(event: EventOf<'attacked'>, voice: Voice): readonly string[] {
  if (event.recharge > 0) return phrases.RECHARGED;
  if (event.special) return isSignature(event, voice.billing(event.fighter)) ? phrases.SIGNATURES : phrases.SPECIALS;
  return voice.suited(event.fighter, 'attack', phrases.ATTACKS[event.kind]);
}

const TAUGHT = new Set([...builtIn.styles, ...builtIn.forms].flatMap(({ attacks }) => attacks.map(({ name }) => name)));

/** A boss's special that no Way teaches. */
export function isSignature({ special, technique }: EventOf<'attacked'>, striker: Billing | undefined): boolean {
  return special && striker?.rank === 'boss' && !TAUGHT.has(technique);
}

function stops({ fighter, basic }: EventOf<'defended'>, voice: Voice): readonly string[] {
  return basic ? voice.suited(fighter, 'stop', phrases.STOPS[basic]) : phrases.STOPS.special;
}

/** Why the one who is attacked is offered no defence, if they are not. */
export function whyDefenceless({ defenceless, technique }: EventOf<'attacked'>, name: string): string | null {
  if (!defenceless) return null;
  return total(defenceless) === 0
    ? `${name} has no moves left to defend with.`
    : `${name} has only ${pilesInWords(defenceless)}, which cannot stop ${technique}.`;
}

function forChi(price: number | undefined): string {
  return price ? ` for ${price} Chi` : '';
}

function chiSpent({ recharge = 0, improvise = 0 }: EventOf<'attacked' | 'defended'>): (string | false)[] {
  return [
    recharge > 0 && `Recharge${forChi(recharge)}`,
    improvise > 0 && `Improvise +${improvise}${forChi(improvise)}`,
  ];
}

function hit(event: EventOf<'hit'>, voice: Voice, own: string | undefined): string {
  const { fighter, foe, damage, energy, dropped } = event;
  const line = own ?? voice.say(hits(event, voice), foe, fighter);
  return noted(line, damage > 0 && `${damage} damage, ${energy} left`, dropped > 0 && `${dropped} of the gang down`);
}

function hits({ fighter, kind, damage, energy, dropped }: EventOf<'hit'>, voice: Voice): readonly string[] {
  if (damage === 0) return phrases.HARMLESS;
  if (!kind) return phrases.COUNTERS;
  if (energy === 0) return damage >= HEAVY ? phrases.HEAVY_HITS[voice.volume] : phrases.LAST_STRAWS;
  const plain = damage >= HEAVY ? phrases.HEAVY_HITS[voice.volume] : phrases.LIGHT_HITS[kind];
  // A gang's lines tell of someone dropping.
  return dropped === 0 && voice.billing(fighter)?.rank === 'gang' ? plain : voice.suited(fighter, 'hurt', plain);
}
