/** Focus follows the play, unless the person has taken it somewhere else: the toolbar, the chat, a dialog. */
export function focusNext(element: HTMLElement | null | undefined): void {
  const { activeElement, body } = document;
  if (activeElement !== body && !activeElement?.matches('.fs-table :not(dialog *)')) return;
  element?.focus({ preventScroll: true });
  // Someone on a phone reads down to the question; someone at the keys needs to see what has the focus.
  if (element?.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest' });
}
