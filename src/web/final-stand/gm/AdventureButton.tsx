import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { Opener } from '../../kit/Opener.tsx';
import { AdventurePicker, type Offered } from '../adventure/AdventurePicker.tsx';
import { useTable } from '../playback/handle.ts';

/** Brings an adventure to this story. Between game sessions it begins the next one too. */
export function AdventureButton({
  seat,
  label,
  small = false,
}: {
  seat: Seat;
  label: string;
  small?: boolean;
}): ReactNode {
  const { view, act } = useTable();
  const between = view.story?.phase === 'ended';
  const take = async ({ adventure }: Offered): Promise<boolean> =>
    (await act(seat, { type: 'adventure', adventure })) && (!between || act(seat, { type: 'next-session' }));
  return (
    <Opener small={small} wide label={label} title="Which adventure?">
      {(close) => (
        <>
          <p className="muted">
            {between
              ? 'The same heroes face its Doom, with all that they have won.'
              : 'The story keeps its Doom. One with the title of the adventure in hand takes over from it at the same step.'}
          </p>
          <AdventurePicker onChoose={async (offered) => (await take(offered)) && close()} />
        </>
      )}
    </Opener>
  );
}
