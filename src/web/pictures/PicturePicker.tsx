import { clsx } from 'clsx';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Picture } from '../../engine/picture.ts';
import { capitalised } from '../../engine/text/words.ts';
import { putInTray } from '../connection/tray.ts';
import { Button } from '../kit/Button.tsx';
import { offerUndo } from '../kit/toast.tsx';
import { useDrop } from '../kit/useDrop.ts';
import { type PictureUse, prepared } from './prepare.ts';
import { usePicture } from './usePicture.ts';
import './pictures.css';

interface PicturePickerProps {
  label: string;
  use: PictureUse;
  value: Picture | undefined;
  onChange(picture: Picture | undefined): unknown;
}

/** Takes a picture by dropping, pasting or picking. Whatever is later sent with its name takes the picture along. */
export function PicturePicker({ label, use, value, onChange }: PicturePickerProps): ReactNode {
  const frame = useRef<HTMLFieldSetElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const address = usePicture(value);
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);

  // A photo takes a moment, in which the form round it may change, or a second photo be picked.
  const change = useRef(onChange);
  const latest = useRef<File>(undefined);
  useLayoutEffect(() => {
    change.current = onChange;
  });

  const take = async (file: File | undefined): Promise<void> => {
    if (!file) return setProblem('That is not a file. Save the picture first, or copy it and paste it here.');
    latest.current = file;
    setBusy(true);
    setProblem('');
    try {
      const image = await prepared(file, use);
      await putInTray([image]);
      if (latest.current === file) await change.current(image.name);
    } catch (error) {
      if (latest.current === file) setProblem(capitalised(messageOf(error)));
    }
    if (latest.current === file) setBusy(false);
  };

  const paste = useEffectEvent((event: ClipboardEvent) => {
    const [file] = event.clipboardData?.files ?? [];
    if (!file || pasteTarget(event) !== frame.current) return;
    event.preventDefault();
    take(file);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => paste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  const drop = useDrop(({ files }) => take(files[0]));

  return (
    <fieldset
      ref={frame}
      className={clsx('file-drop picture-picker', { hovering: drop.hovering })}
      aria-label={label}
      aria-busy={busy}
      {...drop.target}
    >
      {address && <img src={address} alt={label} />}
      <div className="stack grow">
        <strong>{label}</strong>
        <div className="row">
          <Button small onClick={() => picker.current?.click()}>
            {value ? 'Change the picture' : 'Pick a picture'}
          </Button>
          {value && (
            <Button
              small
              look="quiet"
              onClick={() => {
                frame.current?.querySelector('button')?.focus();
                offerUndo('The picture is removed.', () => change.current(value));
                return onChange(undefined);
              }}
            >
              Remove it
            </Button>
          )}
          <span className="muted" aria-live="polite">
            {busy ? 'Reading it…' : 'or drop or paste one'}
          </span>
        </div>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) take(target.files[0]);
          target.value = '';
        }}
      />
    </fieldset>
  );
}

/** The picker that has the focus, or else the one under the pointer, or else the only one on view. */
function pasteTarget({ target }: ClipboardEvent): Element | undefined {
  const within = (target instanceof Element && target.closest('dialog')) || document;
  const pickers = [...within.querySelectorAll('.picture-picker')].filter((one) => one.getClientRects().length > 0);
  return (
    pickers.find((one) => one.contains(document.activeElement)) ??
    pickers.find((one) => one.matches(':hover')) ??
    (pickers.length === 1 ? pickers[0] : undefined)
  );
}
