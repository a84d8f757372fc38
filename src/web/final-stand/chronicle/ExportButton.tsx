import scroll from 'icon:scroll-unfurled';
import type { ReactNode } from 'react';
import { picturesIn } from '../../../engine/picture.ts';
import { carrying, gathered } from '../../../table/pictures/carried.ts';
import { Button, type ButtonProps } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { succeeds } from '../../kit/toast.tsx';
import { findPicture } from '../../pictures/find.ts';
import { type Handle, useTable } from '../playback/handle.ts';
import './chronicle.css';

export function fileName({ view }: Handle): string {
  return view.story?.doom?.title ?? (view.tournament ? 'tournament' : 'chronicle');
}

/** Saves the chronicle as an illustrated page. What draws it is loaded only now. */
export function ExportButton({ look }: Pick<ButtonProps, 'look'>): ReactNode {
  const table = useTable();
  const save = async (): Promise<void> => {
    const { illustrated } = await import('./illustrated.tsx');
    const events = table.lines.map(({ event }) => event);
    const { pictures } = carrying({}, await gathered(picturesIn(events), findPicture));
    download(fileName(table), 'html', illustrated(events, pictures));
  };
  return (
    <Button
      look={look}
      className="fs-export"
      icon={scroll}
      tip="One file, with pictures, that opens in any browser."
      onClick={() => succeeds(save())}
    >
      Save the illustrated tale
    </Button>
  );
}
