import type { ReactNode } from 'react';

export function Credits(): ReactNode {
  return (
    <footer className="credits muted">
      Standfast is unofficial. Final Stand is by Tim Denee; WarStuff and its Last Stand are by OnePageAnon. Icons are by
      the artists of <a href="https://game-icons.net">game-icons.net</a>, under{' '}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </footer>
  );
}
