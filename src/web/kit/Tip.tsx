import bulb from 'icon:light-bulb';
import { useStore } from '@nanostores/react';
import { type ReactNode, use } from 'react';
import { Button } from './Button.tsx';
import { Guided } from './guided.ts';
import { Icon } from './Icon.tsx';
import { dismissedTips } from './preferences.ts';

/** A line of teaching that shows until it is dismissed, once for this browser. */
export function Tip({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const dismissed = useStore(dismissedTips);
  if (use(Guided) || dismissed.includes(id)) return null;
  return (
    <div className="tip" role="note">
      <Icon path={bulb} />
      <p className="grow">{children}</p>
      <Button look="quiet" small onClick={() => dismissedTips.set([...dismissed, id])}>
        Got it
      </Button>
    </div>
  );
}
