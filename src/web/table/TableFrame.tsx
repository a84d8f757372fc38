import './table.css';
import './log/log.css';
import { type ReactNode, useState } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import { GAMES, type Screens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Reference } from '../kit/Term.tsx';
import { SafetyNet } from '../kit/Waiting.tsx';
import { RuleBook } from '../rules/RuleBook.tsx';
import type { TableHandle } from '../screens.ts';
import { SharingBar } from '../sharing/SharingBar.tsx';
import type { LogItem } from './log/journal.ts';
import { Log } from './log/Log.tsx';

interface TableFrameProps {
  screens: Screens;
  title: string;
  table: TableHandle<GameTypes>;
  items: readonly LogItem[];
  busy: boolean;
  /** The toolbar's buttons. */
  tools: ReactNode;
  /** Above and below the log. */
  side?: ReactNode;
  foot?: ReactNode;
  /** Beside the log's heading. */
  logTools?: ReactNode;
  /** Banners and dialogs. */
  children?: ReactNode;
}

/** What surrounds a game's own screen, live or in a replay. */
export function TableFrame({
  screens,
  title,
  table,
  items,
  busy,
  tools,
  side,
  foot,
  logTools,
  children,
}: TableFrameProps): ReactNode {
  const [rule, setRule] = useState<string>();
  return (
    <Reference value={screens.reference}>
      <div className="table" data-game={GAMES[screens.box.id].book}>
        <header className="table-bar">
          <a className="button quiet" href="#/">
            <img src="./icon.svg" alt="Home" width="26" height="26" />
          </a>
          <h1>{title}</h1>
          <SharingBar brief />
          {tools}
        </header>
        <main className="table-main" aria-busy={busy}>
          <SafetyNet>
            <screens.Table table={table} />
          </SafetyNet>
        </main>
        {screens.Dock && (
          <div className="table-dock">
            <SafetyNet>
              <screens.Dock table={table} />
            </SafetyNet>
          </div>
        )}
        <aside className="table-side" aria-label="Log">
          {side}
          <div className="row table-side-head">
            <h2 className="grow">Log</h2>
            {logTools}
            <Button look="quiet" small onClick={() => setRule('')}>
              Rules
            </Button>
          </div>
          <Log label="What has happened" items={items} onRule={setRule} Extra={screens.LogExtra} />
          {foot}
        </aside>
        {children}
        {rule !== undefined && (
          <Dialog title="Rules" wide onClose={() => setRule(undefined)}>
            <RuleBook rule={rule} />
          </Dialog>
        )}
      </div>
    </Reference>
  );
}
