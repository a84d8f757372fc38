import { refuse } from '../../../engine/errors.ts';
import { copy } from '../../../engine/json.ts';
import { capitalised, unusedName } from '../../../engine/text/words.ts';
import type { Trade } from '../model/action.ts';
import { type Entrant, MAX_MODELS } from '../model/input.ts';
import type { Player, State } from '../model/state.ts';
import { type Hero, MAX_NAME, MAX_POINTS, type Model, type Prices, type Profile } from '../model/unit.ts';
import type { Play } from './play.ts';
import { costOf, creationFault, profileFault, STARTING_POINTS } from './profile.ts';
import { offerOf, proceedsOf, saleOf, sales } from './shop.ts';

/** A late starter gets the average roll for each wave missed. */
const POINTS_PER_MISSED_WAVE = 10;

/** Why these heroes cannot join a game, or null if they can. */
export function entrantFault({ heroes, points }: Entrant, prices: Prices): string | null {
  const saved = points !== undefined;
  for (const hero of heroes) {
    const fault = saved ? (profileFault(hero) ?? purchasesFault(hero)) : creationFault(hero);
    if (fault) return `${hero.name}: ${fault}`;
    if (!saved && hero.bought?.length)
      return `${hero.name}: a new hero has bought nothing yet; a saved one needs its points given`;
  }
  const cost = costOfAll(heroes, prices);
  if (saved || cost <= STARTING_POINTS) return null;
  const who = heroes.length === 1 ? `${heroes[0]?.name} costs` : 'these models cost';
  return `${who} ${cost} points, and a player starts with ${STARTING_POINTS}`;
}

/** Everything that a saved hero says it bought must be there to sell back. */
function purchasesFault({ quality, rules, bought = [] }: Entrant['heroes'][number]): string | null {
  const [sale] = sales({ quality, rules, bought });
  if (sale) return profileFault(sale.after) ?? purchasesFault({ ...sale.after, name: '' });
  return bought[0] ? `it lists ${bought[0].upgrade} as bought, but does not have it` : null;
}

export function costOfAll(heroes: readonly Profile[], prices: Prices): number {
  return heroes.reduce((sum, hero) => sum + costOf(hero, prices), 0);
}

export function join({ state, log }: Play, entrant: Entrant, firstWave: number): Player {
  const leftOver = STARTING_POINTS - costOfAll(entrant.heroes, state.prices);
  const player: Player = {
    seat: `p${state.players.length + 1}`,
    heroes: [],
    points: entrant.points ?? leftOver + POINTS_PER_MISSED_WAVE * (state.limits.wave - 1),
    collected: 0,
    firstWave,
    orders: { askGuard: false, askAfterMelee: false },
  };
  state.players.push(player);
  for (const hero of entrant.heroes) player.heroes.push(enlist(state, hero));
  const { seat, points } = player;
  log?.({
    type: 'joined',
    seat,
    heroes: copy(player.heroes),
    points,
    firstWave,
    veteran: entrant.points !== undefined,
  });
  return player;
}

/** Gives a hero its id, and a number if its name is taken. */
function enlist(state: State, hero: Entrant['heroes'][number]): Hero {
  const others = state.players.flatMap((player) => player.heroes);
  const name = unusedName(
    hero.name,
    others.map((other) => other.name),
    MAX_NAME,
  );
  return { ...hero, id: `h${others.length + 1}`, name, rules: [...hero.rules], bought: copy(hero.bought ?? []) };
}

export function modelOf({ bought: _, ...hero }: Hero, player: Player): Model {
  return { ...hero, rules: [...hero.rules], side: 'heroes', seat: player.seat };
}

/** The player's heroes, ready to be set up. */
export function forceOf(player: Player): Model[] {
  return player.heroes.map((hero) => modelOf(hero, player));
}

export function earn(player: Player, points: number): void {
  player.points = Math.min(MAX_POINTS, player.points + points);
}

export function trade(play: Play, player: Player, action: Trade): void {
  if (action.type === 'recruit') {
    recruit(play, player, action.profile);
    return;
  }
  const { upgrade } = action;
  const hero = player.heroes.find(({ id }) => id === action.hero) ?? refuse('That is not one of your heroes.');
  if (action.type === 'buy') {
    const { fault, price, after } = offerOf(hero, upgrade, player.points, play.state.prices);
    if (fault) refuse(fault);
    Object.assign(hero, after);
    player.points -= price;
    play.log?.({ type: 'bought', hero: hero.id, upgrade, price, points: player.points });
  } else {
    const sale = saleOf(hero, upgrade) ?? refuse(`${hero.name} has no ${upgrade} from the shop to sell.`);
    const price = proceedsOf(sale, play.dice, hero.id);
    Object.assign(hero, sale.after);
    earn(player, price);
    play.log?.({ type: 'sold', hero: hero.id, upgrade, price, points: player.points });
  }
}

/** Why the player cannot add this model, or null. */
export function recruitFault(
  player: Pick<Player, 'heroes' | 'points'>,
  profile: Profile,
  prices: Prices,
): string | null {
  const fault = creationFault(profile);
  if (fault) return `${capitalised(fault)}.`;
  if (player.heroes.length >= MAX_MODELS) return `A player has at most ${MAX_MODELS} models.`;
  const price = costOf(profile, prices);
  return price > player.points ? `${profile.name} costs ${price} points, and you have ${player.points}.` : null;
}

function recruit({ state, log }: Play, player: Player, profile: Profile): void {
  const fault = recruitFault(player, profile, state.prices);
  if (fault) refuse(fault);
  const price = costOf(profile, state.prices);
  const hero = enlist(state, profile);
  player.heroes.push(hero);
  player.points -= price;
  log?.({ type: 'recruited', seat: player.seat, hero: copy(hero), price, points: player.points });
}
