import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useShortcuts } from './shortcut.ts';

interface OpenerProps extends Omit<ButtonProps, 'children'> {
  label: ReactNode;
  title: string;
  wide?: boolean;
  draft?: boolean;
  shortcut?: string | undefined;
  children(close: () => void): ReactNode;
}

/** A button, and the dialog that it opens. */
export function Opener({
  label,
  title,
  wide = false,
  draft = false,
  shortcut,
  children,
  ...button
}: OpenerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  useShortcuts(shortcut ? { [shortcut]: () => setOpen(true) } : {});
  return (
    <>
      <Button aria-haspopup="dialog" aria-keyshortcuts={shortcut} {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} wide={wide} draft={draft} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
