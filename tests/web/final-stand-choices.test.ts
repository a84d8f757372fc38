import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { Random } from '../../src/engine/random.ts';
import { usualPlay } from '../../src/games/final-stand/advice/index.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { FIGHT_KINDS } from '../../src/games/final-stand/model/fight.ts';
import { boostsOf } from '../../src/games/final-stand/narration/index.ts';
import { makeCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import { Deck } from '../../src/web/final-stand/Deck.tsx';
import { TableContext } from '../../src/web/final-stand/playback/handle.ts';
import { fightFor } from '../final-stand/any-game.ts';

const { rules, bots } = finalStand;
const content = finalStand.content();

vi.hoisted(() => vi.stubGlobal('location', { search: '' }));

/** The real prompts are drawn, and each of their buttons is kept, to be pressed. */
const buttons = vi.hoisted(() => []);
vi.mock('../../src/web/kit/Button.tsx', () => ({
  Button: (props) => {
    buttons.push(props);
    return null;
  },
}));

const isBadged = ({ children }) => [children].flat(3).some((child) => child?.type?.name === 'HintBadge');
const isFocused = (button) => button['data-default'];

/** What each button of the kind sends, when the seat's question is drawn with this hint. */
function sentBy(isWanted, state, seat, hint) {
  const sent = [];
  const decision = rules.decision(state, seat);
  const table = {
    view: rules.view(state, seat),
    turns: [{ seat, decision, extras: rules.extras(state, seat) }],
    lines: [],
    hint,
    act: async (_, action) => void sent.push(action),
  };
  buttons.length = 0;
  renderToStaticMarkup(createElement(TableContext, { value: table }, createElement(Deck, { seat, decision })));
  const wanted = buttons.filter((button) => isWanted(button) && !button.whyNot);
  wanted[0]?.onClick();
  return { count: wanted.length, action: sent[0] };
}

/** Actions are told apart by what the rules make of them, with the same dice. */
function resultOf(state, seat, action) {
  const after = copy(state);
  rules.apply(after, seat, action, new FastDice(new Random('same')));
  return JSON.stringify(after);
}

test('through whole fights, the one choice badged Hint plays the hint, and the one in focus the usual play', () => {
  const met = new Set();
  for (const [place, { name: stereotype }] of content.stereotypes.entries()) {
    const random = new Random(`choices ${place}`);
    const dice = new FastDice(random);
    const first = makeCharacter({ stereotype, style: place % 4 ? 'Hunting' : 'Drunken', form: 'Monkey' }, content);
    const state = rules.setup(fightFor(first, FIGHT_KINDS[place % 5], random), content, dice);
    for (let [seat] = rules.toAct(state); seat; [seat] = rules.toAct(state)) {
      const adviser = random.pick([bots.standard, bots.standard, bots.random, bots.expert]);
      const hint = { seat, ...adviser(state, seat, { content, random, steps: 4 }) };
      for (const [isWanted, play] of [
        [isBadged, hint.action],
        [isFocused, usualPlay(state, seat)],
      ]) {
        const { count, action } = sentBy(isWanted, state, seat, hint);
        expect(count, JSON.stringify(play)).toBe(1);
        expect(resultOf(state, seat, action), JSON.stringify([play, action])).toBe(resultOf(state, seat, play));
      }
      for (const part of [hint.action.type, ...boostsOf(hint.action, 'ability')]) met.add(part.split(' ')[0]);
      rules.apply(state, seat, hint.action, dice);
    }
  }
  const kinds = 'ready pick haze roll stance attack pass sucker-punch defend take discard rise';
  const boosts = 'Power Realign Burn Improvise Charge Flair ability';
  expect(`${kinds} ${boosts}`.split(' ').filter((part) => !met.has(part))).toEqual([]);
});

test('a hint for another seat at the same screen badges nothing', () => {
  const random = new Random('seats');
  const state = rules.setup(finalStand.presets.quick(random, content), content, new FastDice(random));
  const [seat] = rules.toAct(state);
  const action = usualPlay(state, seat);
  expect([seat, 'p2'].map((whose) => sentBy(isBadged, state, seat, { seat: whose, action }).count)).toEqual([1, 0]);
});
