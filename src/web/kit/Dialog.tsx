import { clsx } from 'clsx';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button.tsx';
import { Toasts } from './toast.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom edge. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={clsx('dialog', { wide })}
      aria-labelledby={heading}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </Button>
      </div>
      <div className="dialog-body stack">{children}</div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  deed: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** For the few things that cannot be undone. */
export function Confirm({ title, deed, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row">
        <Button look="primary" onClick={confirm}>
          {deed}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
