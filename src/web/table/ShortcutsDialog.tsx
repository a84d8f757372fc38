import type { ReactNode } from 'react';
import type { Screens } from '../games.ts';
import { Dialog } from '../kit/Dialog.tsx';

const EVERY_GAME: Screens['shortcuts'] = [
  ['U', 'Undo'],
  ['H', 'Show a hint; press again to follow it'],
  ['P', 'Autoplay on or off'],
  ['.', 'Skip the animation'],
  ['M', 'Sound on or off'],
  ['?', 'This list'],
];

export function ShortcutsDialog({ own, onClose }: { own: Screens['shortcuts']; onClose(): void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <table className="data-table">
        <tbody>
          {[...own, ...EVERY_GAME].map(([key, does]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
