import { has, type Profile, type RuleName, type Side } from '../../../../games/last-stand/model/index.ts';
import { ASTRIDE, BIPEDS, type Biped } from './bipeds.ts';
import { CREATURES, type Creature } from './creatures.ts';
import * as gear from './gear.ts';
import { CROWN, HEADS, MASK } from './heads.ts';
import { type Beast, type Folk, kindOf } from './kinds.ts';
import { glued, mass, oval, type Part, POTS, repainted, type Scheme, type Socket } from './parts.ts';

/** All that decides what a model looks like. */
export interface Sitter {
  unit: Profile;
  side: Side;
  /** Tells one player's heroes, or one type of enemy, from the next. */
  tint?: number | undefined;
  boss?: boolean | undefined;
}

/** A painted miniature, without its base. */
export interface Figure {
  /** No two figures have the same. */
  serial: number;
  side: Side;
  /** Shown in its place, once that picture is to hand. */
  token: Profile['token'];
  shapes: Part;
  scheme: Scheme;
  /** Beside a man. Its shapes are drawn at this scale. */
  size: number;
  /** How far it stands above its feet, and out to each side, at that scale. */
  height: number;
  breadth: number;
  /** How much higher its hat, weapon or banner may reach. */
  overhead: number;
}

interface Sculpt {
  shapes: Part;
  height: number;
  breadth: number;
}

const LIVERIES: Record<Side, readonly string[]> = {
  heroes: ['#2b74e0', '#12998a', '#8a52d6', '#d97f14', '#cc3f94', '#64788c'],
  horde: ['#b3261e', '#6f3596', '#566074', '#b05a14', '#25705a'],
};
const SIZES: Partial<Record<RuleName, number>> = { Small: 0.72, Tough: 1.2, Large: 1.35 };
const BOSS_SIZE = 1.4;
const LARGEST = 2.1;
const HOVER = 24;

/** How far up a token goes with each step of swell: close to it lies on its base, and from far off it stands over it. */
export const TOKEN_RISE = 42;

const MOST_KEPT = 500;
const kept = new Map<string, Figure>();
let serials = 0;

/** Models of one type get the very same figure, so a swarm is sculpted once. */
export function figureOf(sitter: Sitter): Figure {
  const { unit, side, tint, boss } = sitter;
  const key = [
    unit.name.replace(/ \d+$/, ''),
    unit.icon,
    unit.token,
    unit.quality,
    unit.rules,
    side,
    tint,
    boss,
  ].join();
  const figure = kept.get(key) ?? sculpt(sitter);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, figure);
  return figure;
}

function sculpt({ unit, side, tint = 0, boss = false }: Sitter): Figure {
  const kind = kindOf(unit, side);
  const standing = 'creature' in kind ? sculptBeast(kind, unit, boss) : sculptFolk(kind, unit, side, boss);
  const { shapes, height, breadth } = has(unit, 'Flying') ? aloft(standing) : standing;
  const grown = unit.rules.reduce((size, rule) => size * (SIZES[rule] ?? 1), kind.size ?? 1);
  const size = Math.min(LARGEST, boss ? Math.max(1.15, grown) * BOSS_SIZE : grown);
  const scheme: Scheme = {
    ...kind.hide,
    ...(has(unit, 'Undead') && { skin: '#b9c4b4' }),
    cloth: LIVERIES[side][tint % LIVERIES[side].length] ?? POTS.iron,
    trim: unit.quality === 2 ? POTS.gold : unit.quality === 3 ? POTS.steel : POTS.wood,
    mount: side === 'heroes' ? '#ece6da' : '#8b7768',
  };
  const overhead = (has(unit, 'Leader') ? 34 : 10) * size;
  return {
    serial: serials++,
    side,
    token: unit.token,
    shapes,
    scheme,
    size,
    height: height * size,
    breadth: breadth * size,
    overhead,
  };
}

/** The part, if the unit has the rule. */
function wardrobe(unit: Profile): (rule: RuleName, part: Part, socket?: Socket) => Part {
  return (rule, part, socket) => (has(unit, rule) ? (socket ? glued(part, socket) : part) : []);
}

function aloft({ shapes, height, breadth }: Sculpt): Sculpt {
  return { shapes: [...gear.FLIGHT_STAND, ...glued(shapes, [0, -HOVER])], height: height + HOVER, breadth };
}

/** A kind's favourite is for its usual range, so that a longer range still shows as a new weapon. */
function missileOf({ shoots }: Folk, unit: Profile): gear.Weapon | undefined {
  if (has(unit, 'Shooter (long)')) return shoots ? 'musket' : 'longbow';
  if (has(unit, 'Shooter (medium)')) return shoots === 'crossbow' || shoots === 'musket' ? 'crossbow' : 'bow';
  if (has(unit, 'Shooter (short)')) return shoots === 'sling' || shoots === 'spear' ? shoots : 'pistol';
  return undefined;
}

function sculptFolk(kind: Folk, unit: Profile, side: Side, boss: boolean): Sculpt {
  const { legs, trunk, neck, reach, hands }: Biped = BIPEDS[kind.build];
  const given = wardrobe(unit);
  const missile = missileOf(kind, unit);
  const held = has(unit, 'Wizard') ? 'staff' : (missile ?? kind.weapon);
  const weapon = gear.WEAPONS[held];
  const [hand, offHand]: [Socket, Socket] = [
    [reach, -58],
    [4 - reach, -53],
  ];
  const girth: Socket = reach > BIPEDS.man.reach ? [0, 16, 1.3] : [0, 0];
  const wings = kind.wings ?? (side === 'heroes' ? 'feathered' : 'leathern');
  const winged = kind.wings === 'gauzy' || (has(unit, 'Flying') && kind.head !== 'ghost');
  const mounted = has(unit, 'Mounted');
  const shapes = [
    ...(winged ? glued(gear.WINGS[wings], [-6, -72]) : []),
    ...given('Leader', gear.BANNER, [-20, -66]),
    ...(boss || has(unit, 'Fearless') ? glued(gear.CAPE, girth) : []),
    ...given('Camouflaged', gear.LEAF_CLOAK, girth),
    ...given('Hit & Run', gear.SCARF),
    ...(missile && (held === 'staff' || missile.endsWith('bow')) ? gear.QUIVER : []),
    ...given('Intimidating', gear.SPIKES, girth),
    ...given('Frenzy', gear.WEAPONS.axe, [-reach, -56, 0.8, -42]),
    ...given('Slow', gear.BALL_AND_CHAIN),
    ...(mounted ? [] : legs),
    ...given('Strider', gear.GAITERS),
    ...given('Fast', gear.WINGED_HEELS),
    ...trunk,
    ...(mounted ? ASTRIDE : []),
    ...given('Armored', gear.BREASTPLATE, girth),
    ...(kind.build === 'man' ? given('Tough', gear.FUR_MANTLE) : []),
    ...given('Regeneration', gear.AMULET, [3, -64]),
    ...given('Healer', gear.SATCHEL, [14, -36]),
    ...(held === 'bomb' ? [] : given('Death Blow', gear.BOMB, [-6, -30, 0.75])),
    ...glued([...HEADS[kind.head], ...given('Stealthy', MASK), ...(boss ? glued(CROWN, [0, -4]) : [])], neck),
    ...given('Fire', gear.FLAMES, [reach + 10, -98]),
    ...(has(unit, 'Deadly') ? glued(repainted(weapon, { steel: 'blood' }), [reach, -58, 1.2]) : glued(weapon, hand)),
    ...glued([mass(hands, oval(0, 0, reach / 5))], hand),
    ...glued([mass(hands, oval(0, 0, reach / 5))], offHand),
    ...given('Armored', side === 'heroes' ? gear.KITE_SHIELD : gear.SPIKED_SHIELD, [7 - reach, -48, 0.9]),
    ...given('Poison', gear.VENOM, [reach + 18, -44]),
  ];
  const frost = given('Freeze', gear.FROST, [34, 2]);
  if (!mounted) return { shapes: [...shapes, ...frost], height: 128, breadth: reach + 10 };
  const { body, back }: Creature = CREATURES[kind.rides ?? 'horse'];
  const mount = repainted(body, { skin: 'mount', hair: 'shadow' });
  return {
    shapes: [...mount, ...glued(shapes, [back[0], back[1] + 28, 0.88]), ...frost],
    height: 84 - back[1],
    breadth: 56,
  };
}

function sculptBeast({ creature, wings = 'leathern' }: Beast, unit: Profile, boss: boolean): Sculpt {
  const { body, back, mouth, height, has: own = [] }: Creature = CREATURES[creature];
  const given = wardrobe(unit);
  const [x, y] = back;
  const spits = unit.rules.some((rule) => rule.startsWith('Shooter')) && !own.includes('gun');
  const shapes = [
    ...(own.includes('wings') ? [] : given('Flying', gear.WINGS[wings], back)),
    ...given('Leader', gear.BANNER, [x, y, 0.75]),
    ...given('Fire', gear.FLAMES, [x - 6, y - 4, 1.2]),
    ...given('Freeze', gear.FROST, [x + 6, y + 2]),
    ...given('Camouflaged', gear.LEAF_CLOAK, [x, y + 28, 0.55]),
    ...body,
    ...(own.includes('armour') ? [] : given('Armored', gear.BARDING, back)),
    ...given('Death Blow', gear.BOMB, [x, y]),
    ...given('Healer', gear.SATCHEL, [x, y + 26]),
    ...given('Wizard', gear.WEAPONS.staff, [x, y, 0.6]),
    ...given('Deadly', gear.FANGS, mouth),
    ...given('Poison', gear.VENOM, [mouth[0], mouth[1] + 12]),
    ...(spits ? glued(repainted(gear.SPITTLE, { venom: has(unit, 'Fire') ? 'flame' : 'venom' }), mouth) : []),
    ...(boss ? glued(CROWN, [mouth[0] - 21, mouth[1] - 10, 0.75]) : []),
  ];
  return { shapes, height, breadth: 56 };
}
