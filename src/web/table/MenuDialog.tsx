import { useStore } from '@nanostores/react';
import type { WritableAtom } from 'nanostores';
import { type ReactNode, use, useState } from 'react';
import { BOT_NAMES } from '../../engine/bot.ts';
import { capitalised } from '../../engine/text/words.ts';
import { HOST_MEMBER, ONLOOKER } from '../../table/members/seating.ts';
import type { Snapshot } from '../../table/messages/snapshot.ts';
import { connection } from '../connection/connect.ts';
import { ExportButton } from '../home/Export.tsx';
import { GameChores } from '../home/GameChores.tsx';
import { Button } from '../kit/Button.tsx';
import { Segmented, Switch } from '../kit/controls.tsx';
import { Confirm, Dialog } from '../kit/Dialog.tsx';
import { Guided } from '../kit/guided.ts';
import { dismissedTips, muted, pace, theme } from '../kit/preferences.ts';
import { toast } from '../kit/toast.tsx';
import { go } from '../routes.ts';
import type { LiveGame } from './liveGame.ts';
import { DiscordSection } from './members/DiscordSection.tsx';
import { NotifySwitch } from './members/notifications.tsx';
import type { Panel } from './Toolbar.tsx';
import { adviser } from './useAdvice.ts';

interface MenuProps {
  game: LiveGame;
  snapshot: Snapshot;
  onOpen(panel: Panel): void;
  onClose(): void;
}

export function MenuDialog({ game, snapshot, onOpen, onClose }: MenuProps): ReactNode {
  const silent = useStore(muted);
  const guided = use(Guided);
  const network = !snapshot.atRealTable && !guided && connection.network;
  return (
    <Dialog title="Menu" onClose={onClose}>
      <Preference label="Pace" store={pace} values={['slow', 'normal', 'fast', 'instant']} />
      <Preference label="Theme" store={theme} values={['system', 'light', 'dark']} />
      {!snapshot.atRealTable && !guided && (
        <Preference label="Hints and Autoplay by" store={adviser} values={BOT_NAMES} />
      )}
      <Switch label="Sound" value={!silent} onChange={(on) => muted.set(!on)} />
      {network && <NotifySwitch />}
      <div className="row">
        <Button onClick={() => onOpen('dice')}>Check the dice</Button>
        {!guided && (
          <Button
            onClick={() => go(`replay/${snapshot.id}${snapshot.you === ONLOOKER ? `/${game.ticket.token}` : ''}`)}
          >
            Replay
          </Button>
        )}
        <Button onClick={() => onOpen('shortcuts')}>Keyboard shortcuts</Button>
        <Button
          onClick={() => {
            dismissedTips.set([]);
            onClose();
          }}
        >
          Show the tips again
        </Button>
        {snapshot.you !== HOST_MEMBER && <ExportButton ticket={async () => game.ticket} />}
      </div>
      {!snapshot.verified && (
        <p className="muted">This game was imported unverified: its moves could not be played through again here.</p>
      )}
      {snapshot.you === HOST_MEMBER && !guided && <HostsMenu game={game} snapshot={snapshot} onClose={onClose} />}
      {network && <DiscordSection id={snapshot.id} webhooks={network.webhooks} />}
    </Dialog>
  );
}

function Preference<T extends string>({
  label,
  store,
  values,
}: {
  label: string;
  store: WritableAtom<T>;
  values: readonly T[];
}): ReactNode {
  return (
    <Segmented
      label={label}
      value={useStore(store)}
      onChange={store.set}
      options={values.map((value) => ({ value, label: capitalised(value) }))}
    />
  );
}

function HostsMenu({ game, snapshot, onClose }: Omit<MenuProps, 'onOpen'>): ReactNode {
  const [resigning, setResigning] = useState(false);
  return (
    <section className="stack dialog-section">
      <h3>This table</h3>
      <Switch
        label="Undo may pass a roll"
        hint="Undo is always free back to the last roll. The log shows every one."
        value={snapshot.settings.undoPastRolls}
        onChange={(undoPastRolls) => game.command({ type: 'settings', settings: { undoPastRolls } })}
      />
      <Switch
        label="Type in real dice"
        hint="People roll their own and type them in. The computer still rolls for itself."
        value={snapshot.settings.typedDice}
        onChange={(typedDice) => game.command({ type: 'settings', settings: { typedDice } })}
      />
      {connection.network && !snapshot.atRealTable && (
        <Switch
          label="Play on while I am away"
          hint="When it is your turn and you are not here, anyone may hand your seat to the computer until you are back."
          value={snapshot.settings.relieveHost}
          onChange={(relieveHost) => game.command({ type: 'settings', settings: { relieveHost } })}
        />
      )}
      <GameChores id={snapshot.id} title={snapshot.title} onRename={() => toast('Renamed.')} onDelete={() => go('')}>
        {!snapshot.over && <Button onClick={() => setResigning(true)}>Resign</Button>}
      </GameChores>
      {resigning && (
        <Confirm
          title="Resign this game?"
          deed="Resign it"
          onConfirm={() => game.command({ type: 'resign' }).then(onClose)}
          onClose={() => setResigning(false)}
        >
          It ends as a loss, and cannot be taken up again.
        </Confirm>
      )}
    </section>
  );
}
