import type { MouseEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../kit/Button.tsx';
import { spendPress } from '../../kit/press.tsx';
import { offerUndo, toast } from '../../kit/toast.tsx';
import type { Editing } from './editing.ts';

interface ItemProps<T> {
  list: Editing<T[]>;
  place: number;
  /** As it would begin a sentence. */
  name: string;
}

export function RemoveButton<T>({ list, place, name, onRemoved }: ItemProps<T> & { onRemoved?(): void }): ReactNode {
  const remove = (): void => {
    const lost = list.value.slice(place, place + 1);
    list.update((now) => now.toSpliced(place, 1));
    onRemoved?.();
    offerUndo(`${name} is removed.`, () => list.update((now) => now.toSpliced(place, 0, ...lost)));
  };
  return (
    <Button small look="quiet" aria-label={`Remove ${name}`} tip="Remove" onClick={remove}>
      ✕
    </Button>
  );
}

const WAYS = [
  { by: -1, word: 'earlier', arrow: '↑', end: 'It is the first.' },
  { by: 1, word: 'later', arrow: '↓', end: 'It is the last.' },
] as const;

/** The focus goes with what is moved, so that the same key moves it again. */
export function MoveButtons<T>(props: ItemProps<T> & { onMoved(to: number): void }): ReactNode {
  const { list, place, name, onMoved } = props;
  return WAYS.map(({ by, word, arrow, end }) => {
    const to = place + by;
    const move = ({ currentTarget }: MouseEvent): void => {
      const items = currentTarget.closest('ol')?.children;
      flushSync(() => {
        list.update((now) => now.toSpliced(place, 1).toSpliced(to, 0, ...now.slice(place, place + 1)));
        onMoved(to);
      });
      items?.[to]?.querySelector<HTMLElement>(`[data-move=${word}]`)?.focus();
      // This also withdraws any offer to undo, which would look for its work in the old place.
      toast(`${name} is moved ${word}.`);
    };
    return (
      <Button
        key={word}
        small
        look="quiet"
        data-move={word}
        aria-label={`Move ${name} ${word}`}
        whyNot={(to < 0 || to === list.value.length) && end}
        onClick={move}
      >
        {arrow}
      </Button>
    );
  });
}

interface AddButtonProps<T> {
  list: Editing<T[]>;
  most: number;
  make(): NoInfer<T>;
  whyNot?: string | false;
  onAdded?(place: number): void;
  children: ReactNode;
}

export function AddButton<T>({ list, most, make, whyNot, onAdded, children }: AddButtonProps<T>): ReactNode {
  const add = (): void => {
    spendPress();
    const made = make();
    list.update((now) => [...now, made]);
    onAdded?.(list.value.length);
  };
  return (
    <Button small whyNot={whyNot || (list.value.length >= most && `There is room for ${most}.`)} onClick={add}>
      <span aria-hidden="true">+</span>
      {children}
    </Button>
  );
}
