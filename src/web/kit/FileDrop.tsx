import { clsx } from 'clsx';
import { type ReactNode, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { MAX_SHEET_BYTES } from '../../engine/text/decode.ts';
import { capitalised } from '../../engine/text/words.ts';
import type { Illustrated } from '../../table/pictures/carried.ts';
import { checkIllustratedFile, illustratedFile, withoutPictures } from '../../table/pictures/files.ts';
import { putInTray } from '../connection/tray.ts';
import { Button } from './Button.tsx';
import { Field } from './controls.tsx';
import { useDraft } from './drafts.tsx';
import { useDrop } from './useDrop.ts';

interface FileDropProps {
  label: string;
  /** An example of what can be pasted. */
  placeholder?: string;
  maxBytes?: number;
  /** What this throws is shown, and the text stays to be put right. */
  onText(text: string, fileName?: string): unknown;
  /** Takes a file unread and whatever its size, in place of `onText`, which then gets pasted text with its pictures still on. */
  onFile?(file: File): unknown;
}

/** Takes a file by picking, dropping or pasting. Any pictures that it carries come off it, into the tray. */
export function FileDrop({ label, placeholder, maxBytes = MAX_SHEET_BYTES, onText, onFile }: FileDropProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText, discard] = useDraft(label, '');
  const [problem, setProblem] = useState('');

  const pass = async ({ value, images }: Illustrated<string>, fileName?: string): Promise<unknown> => {
    await putInTray(images);
    if (value.length <= MAX_SHEET_BYTES) setText(value);
    return onText(value, fileName);
  };

  const take = async (source: File | string | undefined): Promise<void> => {
    if (source === undefined) return;
    try {
      if (typeof source === 'string') await (onFile ? onText(source) : pass(withoutPictures(source)));
      else if (onFile) await onFile(source);
      else {
        checkIllustratedFile(source.name, source.size, maxBytes);
        await pass(await illustratedFile(new Uint8Array(await source.arrayBuffer()), maxBytes), source.name);
      }
      discard();
      setProblem('');
    } catch (error) {
      setProblem(capitalised(messageOf(error)));
    }
  };

  const drop = useDrop((dropped) => take(dropped.files[0] ?? dropped.getData('text')));

  return (
    <fieldset className={clsx('file-drop stack', { hovering: drop.hovering })} {...drop.target}>
      <Field label={label}>
        <textarea
          rows={3}
          spellCheck={false}
          placeholder={placeholder}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <Button
          look="primary"
          whyNot={!text.trim() && 'Reads what you paste or type above.'}
          onClick={() => take(text)}
        >
          Read it
        </Button>
        <Button onClick={() => picker.current?.click()}>Pick a file</Button>
        <span className="muted">or drop one here</span>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => {
          take(event.target.files?.[0]);
          event.target.value = '';
        }}
      />
    </fieldset>
  );
}
