import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Switch } from '../../kit/controls.tsx';
import { stored } from '../../kit/stored.ts';
import { showProblem } from '../../kit/toast.tsx';

const asked = stored('notify', false);

function whyNotNotify(): string | null {
  if (!isSecureContext)
    return 'Browsers allow this only over HTTPS, as with “Friends anywhere”. The tab’s title and a chime still call you.';
  if (!('Notification' in window && 'serviceWorker' in navigator))
    return 'This browser shows no notifications from a page.';
  return Notification.permission === 'denied'
    ? 'This browser blocks them for this site. Allow them beside the address.'
    : null;
}

function isAllowed(): boolean {
  return !whyNotNotify() && Notification.permission === 'granted';
}

async function notifier(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('notifications.js', { scope: 'notifications/' });
  for (let worker = registration.installing ?? registration.waiting; worker && !registration.active; ) {
    if (worker.state === 'redundant') throw new Error('Notifications could not be set up.');
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  return registration;
}

/** Shows a notification, if the player has asked for them. Returns what takes it down. */
export function notify(title: string, body: string, tag: string): (() => void) | undefined {
  if (!asked.get() || !isAllowed()) return undefined;
  const shown = notifier().then(async (registration) => {
    await registration.showNotification(title, { body, tag, icon: 'icon.png', data: { url: location.href } });
    return registration.getNotifications({ tag });
  });
  shown.catch(showProblem);
  return () =>
    void shown.then(
      ([notification]) => notification?.close(),
      () => {},
    );
}

export function NotifySwitch(): ReactNode {
  const on = useStore(asked) && isAllowed();
  const change = async (wanted: boolean): Promise<void> => {
    asked.set(false);
    if (!wanted) return;
    if (!whyNotNotify()) await Notification.requestPermission();
    if (isAllowed()) await notifier().then(() => asked.set(true), showProblem);
    else showProblem(whyNotNotify() ?? 'The browser was not given leave to show notifications.');
  };
  return (
    <Switch
      label="Notify me of my turn"
      hint={whyNotNotify() ?? 'In company, while this page is open and you are looking elsewhere.'}
      value={on}
      onChange={change}
    />
  );
}
