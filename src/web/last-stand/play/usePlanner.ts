import { useMemo, useRef, useState } from 'react';
import {
  type BoardPrompt,
  hintedPlan,
  moveOf,
  type Plan,
  type Preview,
  planFor,
  previewAttack,
  previewSpot,
  promptsOf,
  SNAP,
  unitAt,
  withSpell,
} from '../../../games/last-stand/advice/index.ts';
import {
  type Action,
  type Cast,
  distance,
  type LastStand,
  type Point,
  type State,
  type Unit,
} from '../../../games/last-stand/model/index.ts';
import type { TableHandle } from '../../screens.ts';
import type { Hand, Touch } from '../board/useGestures.ts';
import type { Premise } from '../reading/useReading.ts';

/** What is being pointed at, and what could be done with it. */
export interface Aim extends Preview {
  at: Point;
  by: Touch['by'];
  unit: Unit | undefined;
}

/** What the player has in mind. It is forgotten whenever the game moves on. */
interface Draft {
  key: string;
  via: Point[];
  /** An aim that waits to be confirmed. */
  pinned: Aim | null;
  /** The plan whose button has the pointer or the focus. */
  spotlight: Plan | null;
  /** A Wizard's choice of spell for after its move. Undefined leaves it to the odds. */
  spell?: Cast | null | undefined;
}

export interface Planner {
  prompts: BoardPrompt[];
  prompt: BoardPrompt | undefined;
  /** Changes with each new decision. */
  key: string;
  via: Point[];
  aim: Aim | null;
  pinned: boolean;
  /** The plan that is drawn on the table. */
  shown: Plan | null;
  /** What the horde is read against. */
  premise: Premise;
  hand: Hand;
  choose(id: string): void;
  inspect(unit: Unit): void;
  spotlight(plan: Plan | null): void;
  chooseSpell(cast: Cast | null): void;
  addWaypoint(plan: Plan): void;
  cancel(): void;
  commit(action: Action): void;
}

/** Turns pointing and tapping into plans, and plans into actions. */
export function usePlanner(table: TableHandle<LastStand>): Planner {
  const { view, turns } = table;
  const prompts = useMemo(() => turns.flatMap(({ seat, decision }) => promptsOf(view, seat, decision)), [view, turns]);
  const [chosen, setChosen] = useState('');
  const prompt = prompts.find(({ unit }) => unit.id === chosen) ?? prompts[0];
  const key = `${table.lines.length}/${prompt?.type}/${prompt?.unit.id}`;
  const blank: Draft = { key, via: [], pinned: null, spotlight: null };
  const [kept, setDraft] = useState(blank);
  const draft = kept.key === key ? kept : blank;
  const [hover, setHover] = useState<Touch | null>(null);
  const { via, pinned } = draft;

  const aimOf = (touch: Touch): Aim => aimAt(view, prompt, touch, via);
  const raw = pinned ?? (hover && !table.beat ? aimOf(hover) : null);
  const aim = raw && { ...raw, plans: raw.plans.map((plan) => withSpell(view, prompt, plan, draft.spell)) };

  const commit = (action: Action): void => {
    setHover(null);
    setDraft(blank);
    if (prompt) table.act(prompt.seat, action);
  };
  const pin = (next: Aim | null): void => setDraft({ key, via, pinned: next, spotlight: null });
  const addWaypoint = ({ route }: Plan): void => setDraft({ ...blank, via: route.slice(1) });

  const choose = (touch: Touch): void => {
    const next = aimOf(touch);
    const [best] = next.plans.map((plan) => withSpell(view, prompt, plan, undefined));
    // A click is enough only if it leaves no choice of target or spell, and is not a stray one far out of reach.
    const meant = best && (next.unit || distance(best.after.at, touch.at) <= SNAP);
    const certain = touch.by === 'mouse' && meant && next.plans.length === 1 && best === next.plans[0];
    if (touch.shift && best?.move && !next.unit) addWaypoint(best);
    else if (best && certain) commit(best.action);
    else pin(best || (touch.by !== 'mouse' && (next.unit || next.objections.length > 0)) ? next : null);
  };

  const tap = (touch: Touch): void => {
    const unit = unitAt(view, touch.at, touch.slop);
    const [first] = pinned && aim ? aim.plans : [];
    const shot = unit && aim?.plans.find(({ action }) => 'target' in action && action.target === unit.id);
    const again =
      pinned && [pinned.at, first?.after.at].some((at) => at && !unit && distance(at, touch.at) <= touch.slop);
    if (first && again) commit(first.action);
    else if (pinned && shot && (touch.by === 'mouse' || shot === first)) commit(shot.action);
    else if (pinned && shot) pin({ ...pinned, plans: pinned.plans.filter((_, place) => aim?.plans[place] === shot) });
    else if (unit && unit !== prompt?.unit && prompts.some((other) => other.unit === unit)) setChosen(unit.id);
    else if (pinned?.by === 'mouse' && !unit) pin(null);
    else choose(touch);
  };

  const hand: Hand = {
    home: prompt && 'at' in prompt.unit ? prompt.unit.at : undefined,
    tap,
    point(touch) {
      setHover(touch);
      if (pinned && touch?.by === 'keys') pin(null);
      else if (touch && draft.spotlight) setDraft({ ...draft, spotlight: null });
    },
    grab({ at, slop }) {
      const unit = unitAt(view, at, slop);
      if (!unit || !prompts.some((other) => other.unit === unit)) return null;
      setChosen(unit.id);
      pin(null);
      return { move: setHover, drop: (touch) => latest.current(touch) };
    },
  };
  // A drag outlives the render that began it, and may have changed which model is chosen.
  const latest = useRef(choose);
  latest.current = (touch) => {
    setHover(null);
    choose(touch);
  };

  const pointedAt = pinned && hover && unitAt(view, hover.at, hover.slop);
  const hinted = prompt && table.hint?.seat === prompt.seat ? hintedPlan(view, prompts, table.hint.action) : null;
  const better = useMemo(
    () => (table.better ? planFor(view, table.better.seat, table.better.action) : null),
    [view, table.better],
  );
  const shown =
    draft.spotlight ??
    aim?.plans.find(({ strikes }) => pointedAt && strikes[0]?.target === pointedAt) ??
    aim?.plans[0] ??
    hinted ??
    better;
  return {
    prompts,
    prompt,
    key,
    via,
    aim,
    pinned: pinned !== null,
    shown,
    premise: !table.beat && shown && moveOf(shown),
    hand,
    choose: setChosen,
    inspect: (unit) => pin(aimOf({ at: unit.at, by: 'keys', slop: 0, shift: false })),
    spotlight: (plan) => setDraft({ ...draft, spotlight: plan }),
    chooseSpell: (spell) => setDraft({ ...draft, spell }),
    addWaypoint,
    cancel: () => setDraft(pinned ? { ...blank, via } : blank),
    commit,
  };
}

function aimAt(view: State, prompt: BoardPrompt | undefined, { at, by, slop }: Touch, via: Point[]): Aim {
  const unit = unitAt(view, at, slop);
  const nothing = { at: unit?.at ?? at, by, unit, plans: [], objections: [] };
  if (prompt && !unit) return { ...nothing, ...previewSpot(view, prompt, at, via) };
  if (prompt?.type !== 'activate' || !unit || unit.side === prompt.unit.side) return nothing;
  return { ...nothing, ...previewAttack(view, prompt, unit, via) };
}
