import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Action, Decision } from '../../../games/final-stand/types.ts';
import { useShortcuts } from '../../kit/shortcut.ts';
import { useTable } from '../handle.ts';
import { AskingContext } from './asking.ts';
import { Question } from './Question.tsx';

const DIGITS = [...'1234567890'];

/** Focus follows the play, unless the person has taken it somewhere else: the toolbar, the chat, a dialog. */
function focusFirstChoice(deck: HTMLElement | null): void {
  const { activeElement, body } = document;
  if (activeElement !== body && !activeElement?.matches('.fs-table :not(dialog *)')) return;
  const first = ['[data-default]', '.fs-choice', '.primary', 'button']
    .map((selector) => deck?.querySelector<HTMLElement>(`${selector}:not([aria-disabled], .term)`))
    .find(Boolean);
  first?.focus({ preventScroll: true });
  // Someone on a phone reads down to the question; someone at the keys needs to see what has the focus.
  if (first?.matches(':focus-visible')) first.scrollIntoView({ block: 'nearest' });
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
  useEffect(() => focusFirstChoice(deck.current), [answered]);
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
