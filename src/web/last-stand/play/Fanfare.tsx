import type { CSSProperties, ReactNode } from 'react';
import type { LastStand, Point, State } from '../../../games/last-stand/model/index.ts';
import type { Beat, TableHandle } from '../../screens.ts';
import { toWindow } from '../board/camera.ts';
import { useRig } from '../board/useCamera.ts';
import { Portrait } from '../units/UnitCard.tsx';
import { wardPlacedIn } from './staging.ts';
import './fanfare.css';

const CONFETTI = Array.from({ length: 36 }, (_, scrap) => scrap);

/** Where the words may go, as shares of the window's height. */
const BANDS = [0.06, 0.4, 0.72] as const;
/** How far below a band's top a model may stand and still be behind the words. */
const BAND_DEPTH = 0.26;

/** More letters than this are set smaller. */
const LONG = 18;

function clearestBand(models: readonly number[]): number {
  const hidden = (top: number): number => models.filter((model) => model > top && model < top + BAND_DEPTH).length;
  return BANDS.reduce((best, top) => (hidden(top) < hidden(best) ? top : best));
}

function wordsOf({ event }: Beat<LastStand>): string | false {
  const ward = wardPlacedIn(event);
  if (ward) return `Protect ${ward.name}`;
  switch (event.type) {
    case 'morale':
      return !event.held && 'The horde breaks';
    case 'cleared':
      return `Wave ${event.wave} is beaten`;
    case 'reinforcements':
      return !event.due && 'Reinforcements';
    case 'ward':
      return `${event.name} is ${event.saved ? 'safe' : 'lost'}`;
    default:
      return false;
  }
}

/** Large words across the table, for its great moments. The log says the same to screen readers. */
export function Fanfare(props: { table: TableHandle<LastStand>; action: readonly Point[] }): ReactNode {
  const { beat, outcome, view } = props.table;
  const { camera, size } = useRig();
  if (outcome) return <Ending view={view} />;
  if (!beat) return null;
  const { event, key, ms } = beat;
  const timing = { '--beat': `${ms}ms` } as CSSProperties;
  if (event.type === 'entrance') {
    const boss = view.siege?.assault?.boss;
    return (
      <div key={key} className="ls-entrance" style={timing} aria-hidden="true">
        {boss && <Portrait unit={boss} side="horde" boss />}
        <p className="display">{event.name}</p>
        <p>{event.text}</p>
      </div>
    );
  }
  const words = wordsOf(beat);
  const band = clearestBand(props.action.map((point) => toWindow(camera, size, point).y / size.height));
  return (
    words && (
      <p
        key={key}
        className="ls-fanfare display"
        data-long={words.length > LONG}
        style={{ ...timing, top: `${band * 100}%` }}
        aria-hidden="true"
      >
        {words}
      </p>
    )
  );
}

function Ending({ view }: { view: State }): ReactNode {
  // A campaign stays won through endless play, but it does not end in a victory.
  if (view.phase.type !== 'over' || view.phase.end !== 'victory') {
    return (
      <p className="ls-fanfare display" data-result="lost" aria-hidden="true">
        {view.won ? 'Fallen at last' : 'Defeat'}
      </p>
    );
  }
  return (
    <>
      <div className="ls-confetti" aria-hidden="true">
        {CONFETTI.map((scrap) => (
          <i key={scrap} style={{ '--scrap': scrap, '--lag': (scrap * 7) % 11 } as CSSProperties} />
        ))}
      </div>
      <p className="ls-fanfare display" data-result="won" aria-hidden="true">
        <span className="ls-victors">
          {view.players.map(
            ({ seat, heroes: [hero] }, tint) => hero && <Portrait key={seat} unit={hero} side="heroes" tint={tint} />,
          )}
        </span>
        Victory
      </p>
    </>
  );
}
