import { Activity, type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import { usualPlay } from '../../games/final-stand/advice/index.ts';
import type { Action, Decision } from '../../games/final-stand/model/index.ts';
import { useDraft } from '../kit/drafts.tsx';
import { Guided } from '../kit/guided.ts';
import { useShortcuts } from '../kit/shortcut.ts';
import { firstChoice, focusNext, type Handle, TableContext, useTable } from './playback/handle.ts';
import { AskingContext } from './prompts/asking.ts';
import { Attack } from './prompts/fight/Attack.tsx';
import { Brace, Defend } from './prompts/fight/Defend.tsx';
import { Discard, Haze, Rise, Stance } from './prompts/fight/interludes.tsx';
import { Pick, Ready } from './prompts/fight/opening.tsx';
import { Prepare } from './prompts/fight/Prepare.tsx';
import { Idle } from './prompts/Idle.tsx';
import { Attempt } from './prompts/story/Attempt.tsx';
import { Direct } from './prompts/story/Direct.tsx';
import { DoomPrompt, TieIn } from './prompts/story/opening.tsx';
import { PutUpReward, StrikeReward, TakeReward } from './prompts/story/rewards.tsx';
import { Answer, Part } from './prompts/story/scenes.tsx';
import { ChooseTwist, OfferTwists, TellTwist } from './prompts/story/twists.tsx';
import { Wager } from './tournament/Bout.tsx';
import { Courtyard } from './tournament/Courtyard.tsx';
import { Entry } from './tournament/Entry.tsx';

const DIGITS = [...'1234567890'];

/** One decision of one seat. Its toggles and words are fresh after each answer. */
export function Deck({ seat, decision }: Asked): ReactNode {
  const table = useTable();
  const { view, act } = table;
  const unaided = use(Guided) || table.unaided;
  const usual = useMemo(() => (unaided ? null : usualPlay(view, seat)), [view, seat, unaided]);
  const hint = table.hint?.seat === seat ? table.hint.action : null;
  const deck = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  const [answered, setAnswered] = useState(0);
  const [words, setWords, discardWords] = useDraft<string | undefined>(`next move of ${seat}`, undefined);

  const send = async (action: Action): Promise<boolean> => {
    if (sending.current) return false;
    sending.current = true;
    const taken = await act(seat, action);
    sending.current = false;
    if (!taken) return false;
    discardWords();
    setAnswered((count) => count + 1);
    return true;
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer brings a new question to focus
  useEffect(() => focusNext(firstChoice(deck.current)), [answered]);
  const choose = (place: number) => (): void => {
    const choices = [...(deck.current?.querySelectorAll<HTMLElement>('.fs-choice') ?? [])];
    choices.filter(({ offsetWidth }) => offsetWidth > 0)[place]?.click();
  };
  useShortcuts(Object.fromEntries(DIGITS.map((digit, place) => [digit, choose(place)])));

  return (
    <AskingContext value={{ seat, send, usual, hint, words, setWords }}>
      <div ref={deck} className="fs-deck" data-decision={decision.type}>
        <Question key={answered} decision={decision} />
      </div>
    </AskingContext>
  );
}

function Question({ decision }: { decision: Decision }): ReactNode {
  switch (decision.type) {
    case 'ready':
      return <Ready />;
    case 'pick':
      return <Pick decision={decision} />;
    case 'haze':
      return <Haze decision={decision} />;
    case 'prepare':
      return (
        <>
          <Prepare decision={decision} />
          <Wager />
        </>
      );
    case 'stance':
      return <Stance decision={decision} />;
    case 'attack':
      return <Attack decision={decision} />;
    case 'defend':
      return <Defend decision={decision} />;
    case 'brace':
      return <Brace decision={decision} />;
    case 'discard':
      return <Discard decision={decision} />;
    case 'rise':
      return <Rise decision={decision} />;
    case 'doom':
      return <DoomPrompt />;
    case 'tie-in':
      return <TieIn decision={decision} />;
    case 'reward':
      return <PutUpReward decision={decision} />;
    case 'direct':
      return <Direct decision={decision} />;
    case 'scene':
      return <Part decision={decision} />;
    case 'attempt':
      return <Attempt decision={decision} />;
    case 'answer':
      return <Answer decision={decision} />;
    case 'offer-twists':
      return <OfferTwists decision={decision} />;
    case 'choose-twist':
      return <ChooseTwist decision={decision} />;
    case 'tell-twist':
      return <TellTwist decision={decision} />;
    case 'strike-reward':
      return <StrikeReward decision={decision} />;
    case 'take-reward':
      return <TakeReward decision={decision} />;
    case 'enter':
      return <Entry decision={decision} />;
    case 'climb':
      return <Courtyard decision={decision} />;
    case 'draw-ladder':
    case 'stock-wares':
      return <Idle fighting={false} />;
  }
}

export interface Asked {
  seat: Seat;
  decision: Decision;
}

/**
 * A question steps aside while the stage plays, as it does when Chi is claimed in the middle of a scene. If the same
 * one comes back, so does whatever had been typed or toggled.
 */
export function HeldDeck({ asked }: { asked: Asked | undefined }): ReactNode {
  const table = useTable();
  const [held, hold] = useState<Asked & { table: Handle }>();
  if (asked && (held?.table !== table || held.seat !== asked.seat)) hold({ ...asked, table });
  return (
    held && (
      <Activity mode={asked ? 'visible' : 'hidden'}>
        <TableContext value={held.table}>
          <Deck key={JSON.stringify([held.seat, held.decision])} seat={held.seat} decision={held.decision} />
        </TableContext>
      </Activity>
    )
  );
}
