import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Action, Decision } from '../../../games/final-stand/types.ts';
import { useShortcuts } from '../../kit/shortcut.ts';
import { focusNext } from '../focus.ts';
import { useTable } from '../handle.ts';
import { AskingContext } from './asking.ts';
import { Question } from './Question.tsx';

const DIGITS = [...'1234567890'];

function firstChoice(deck: HTMLElement | null): HTMLElement | null | undefined {
  return ['[data-default]', '.fs-choice', '.primary', 'button']
    .map((selector) => deck?.querySelector<HTMLElement>(`${selector}:not([aria-disabled], .term)`))
    .find(Boolean);
}

/** One decision of one seat. Its toggles and words are fresh after each answer. */
export function Deck({ seat, decision }: { seat: Seat; decision: Decision }): ReactNode {
  const { act } = useTable();
  const deck = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  const [answered, setAnswered] = useState(0);
  const [words, setWords] = useState<string>();

  const send = async (action: Action): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    const taken = await act(seat, action);
    sending.current = false;
    if (!taken) return;
    setWords(undefined);
    setAnswered((count) => count + 1);
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer brings a new question to focus
  useEffect(() => focusNext(firstChoice(deck.current)), [answered]);
  const choose = (place: number) => (): void => {
    const choices = [...(deck.current?.querySelectorAll<HTMLElement>('.fs-choice') ?? [])];
    choices.filter(({ offsetWidth }) => offsetWidth > 0)[place]?.click();
  };
  useShortcuts(Object.fromEntries(DIGITS.map((digit, place) => [digit, choose(place)])));

  return (
    <AskingContext value={{ seat, send, words, setWords }}>
      <div ref={deck} className="fs-deck" data-decision={decision.type}>
        <Question key={answered} decision={decision} />
      </div>
    </AskingContext>
  );
}
