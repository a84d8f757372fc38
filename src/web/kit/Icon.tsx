import type { ReactNode } from 'react';

/** A decorative icon, one line high, in the colour of the text. `path` comes from an `icon:` import. */
export function Icon({ path, size = '1.2em' }: { path: string; size?: string | number }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 512 512" width={size} height={size} aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
