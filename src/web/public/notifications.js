// Phones show a notification only through a service worker. This one controls no page, and only answers a tap.
addEventListener('notificationclick', (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(
    clients
      .matchAll({ type: 'window', includeUncontrolled: true })
      .then((pages) => pages.find((page) => page.url === url)?.focus() ?? clients.openWindow(url)),
  );
});
