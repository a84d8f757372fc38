import { capitalised } from '../../engine/text/words.ts';
import { toast } from './toast.tsx';

/** A page served over plain HTTP has no clipboard API, but the older command still works there. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null, what: string): Promise<void> {
  if (!field) return;
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand('copy') ? `${capitalised(what)} copied.` : `Copy the selected ${what}.`);
}
