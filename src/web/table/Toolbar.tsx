import back from 'icon:anticlockwise-rotation';
import forward from 'icon:fast-forward-button';
import menu from 'icon:hamburger-menu';
import bulb from 'icon:light-bulb';
import people from 'icon:three-friends';
import { type ReactNode, use } from 'react';
import { lentSeats, type Snapshot } from '../../table/messages/snapshot.ts';
import { Button, type ButtonProps } from '../kit/Button.tsx';
import { Switch } from '../kit/controls.tsx';
import { Guided } from '../kit/guided.ts';
import { muted } from '../kit/preferences.ts';
import { spendPress } from '../kit/press.tsx';
import { useShortcuts } from '../kit/shortcut.ts';
import { toast } from '../kit/toast.tsx';
import type { LiveGame } from './liveGame.ts';
import type { Advice } from './useAdvice.ts';

export type Panel = 'menu' | 'people' | 'seat' | 'dice' | 'shortcuts';

interface ToolbarProps {
  game: LiveGame;
  snapshot: Snapshot;
  advice: Advice;
  /** Absent while nothing is being animated. */
  onSkip: (() => void) | undefined;
  onOpen(panel: Panel): void;
}

export function Toolbar({ game, snapshot, advice, onSkip, onOpen }: ToolbarProps): ReactNode {
  const guided = use(Guided);
  const offer = snapshot.undo;
  const undo = (): void => {
    advice.setAutoplay(false);
    onSkip?.();
    if ('why' in offer) toast(offer.why);
    else game.command({ type: 'undo', to: offer.to });
  };
  const lent = lentSeats(snapshot);
  const standingIn = lent.length > 0;
  const autoplay = advice.autoplay || standingIn;
  const setAutoplay = (on: boolean): void => {
    advice.setAutoplay(on);
    if (standingIn) game.takeOver(lent);
  };
  useShortcuts({
    u: undo,
    h: advice.hint ? () => advice.hint && game.act(advice.hint.seat, advice.hint.action) : advice.ask,
    p: guided ? undefined : () => setAutoplay(!autoplay),
    m: () => {
      muted.set(!muted.get());
      toast(muted.get() ? 'Sound is off.' : 'Sound is on.');
    },
    '.': onSkip,
    escape: advice.hint ? advice.dismiss : undefined,
    '?': () => onOpen('shortcuts'),
  });
  const playsSeat = snapshot.seats.some(({ member }) => member === snapshot.you);
  const { atRealTable } = snapshot;
  const advised = playsSeat && !atRealTable && !guided;

  return (
    <>
      {playsSeat && <Tool name="Undo" icon={back} whyNot={'why' in offer && offer.why} onClick={undo} />}
      {advised && (
        <Tool
          name="Hint"
          icon={bulb}
          whyNot={!advice.ask && 'You have nothing to decide just now.'}
          onClick={advice.ask}
        />
      )}
      {advised && <Switch label="Autoplay" value={autoplay} onChange={setAutoplay} />}
      {!atRealTable && (
        <Tool
          name="Skip"
          icon={forward}
          className="table-skip"
          whyNot={!onSkip && 'There is no animation to skip.'}
          onClick={() => {
            spendPress();
            onSkip?.();
          }}
        />
      )}
      {!guided && <Tool name="People" icon={people} className="table-people" onClick={() => onOpen('people')} />}
      <Tool name="Menu" icon={menu} onClick={() => onOpen('menu')} />
    </>
  );
}

/** A toolbar button, whose name gives way to its icon on a narrow screen. */
export function Tool({ name, ...button }: ButtonProps & { name: string }): ReactNode {
  return (
    <Button look="quiet" aria-label={name} {...button}>
      <span className="tool-name">{name}</span>
    </Button>
  );
}
