import { type ReactNode, useDeferredValue, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/text/words.ts';
import { describeFlaw, findFlaw, freeDoorsteps } from '../../../games/last-stand/advice/index.ts';
import {
  INCH,
  LOOK_NAMES,
  LOOKS,
  MAX_CORNERS,
  MAX_NAME,
  MAX_PIECES,
  type Mat,
  MIDDLE,
  type Piece,
  type Point,
  type Terrain,
  THEMES,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Segmented } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Choose } from '../../kit/fields.tsx';
import { PieceArt, PieceOutline } from '../art/Ground.tsx';
import { PALETTES } from '../art/palettes.ts';
import { depth, shifted, span } from '../art/shapes.ts';
import { Board } from '../board/Board.tsx';
import { Halo, Pin, Plate, Thread } from '../board/marks.tsx';
import type { Drag, Touch } from '../board/useGestures.ts';
import { InchGrid, MatTools, slid } from './MatTools.tsx';
import { midpoints, moved, newPiece, PieceTools } from './PieceTools.tsx';
import { whyNotAddWay, withCorner, withoutCorner, withoutWay, withWay, withWayNear } from './ways.ts';
import './editor.css';

interface TerrainEditorProps {
  terrain: Terrain;
  onDone(terrain: Terrain): unknown;
}

/** Each step is a whole table, and they are all kept in the browser. */
const UNDO_STEPS = 40;
const HINT = 'Drag a piece, a corner or the middle of a side. Tap a corner to remove it.';
const DECK_HINT = 'Tap the middle of a side to add or remove a way up. Drag one to another side.';
const NO_MAT_HINT = 'Lay a battle map or a photo under the pieces. Only the pieces count in play.';
const MAT_HINT = 'Drag the mat into place. The lines are an inch apart.';
const SAMPLES = LOOK_NAMES.map((look) => newPiece(look, MIDDLE));

export function TerrainEditor({ terrain: original, onDone }: TerrainEditorProps): ReactNode {
  const [history, setHistory, discard] = useDraft('steps', [original]);
  const [chosen, setChosen] = useState(-1);
  /** The chosen piece as it is while being dragged. */
  const [held, setHeld] = useState<Piece | null>(null);
  const [layer, setLayer] = useState<'pieces' | 'mat'>('pieces');
  /** The mat as it is while being dragged. */
  const [sliding, setSliding] = useState<Mat | null>(null);
  const terrain = history.at(-1) ?? original;
  const { mat } = terrain;
  const piece = layer === 'pieces' ? (held ?? terrain.pieces[chosen]) : undefined;
  const HeldArt = mat && !mat.painted ? PieceOutline : PieceArt;
  const flaw = findFlaw(useDeferredValue(terrain));

  const change = (changes: Partial<Terrain>): void =>
    setHistory([...history.slice(-UNDO_STEPS), { ...terrain, ...changes }]);
  const undo = (): void => (same(history.slice(0, -1), [original]) ? discard() : setHistory(history.slice(0, -1)));
  const replace = (place: number, ...pieces: Piece[]): void =>
    change({ pieces: terrain.pieces.toSpliced(place, 1, ...pieces) });
  const pieceAt = (at: Point): number => terrain.pieces.findLastIndex(({ corners }) => depth(corners, at) > -INCH / 4);

  const dragging = (place: number, shape: (at: Point) => Piece): Drag => {
    setChosen(place);
    return {
      move: ({ at }) => setHeld(shape(at)),
      drop({ at }) {
        setHeld(null);
        replace(place, shape(at));
      },
    };
  };

  const grab = (touch: Touch): Drag | null => {
    if (piece) {
      const { corners } = piece;
      const { corner, side } = handlesAt(piece, touch);
      if (corner >= 0) return dragging(chosen, (at) => ({ ...piece, corners: corners.with(corner, at) }));
      if (hasWay(piece, side)) return dragging(chosen, (at) => withWayNear(piece, side, at));
      if (side >= 0 && corners.length < MAX_CORNERS) return dragging(chosen, (at) => withCorner(piece, side, at));
    }
    const place = pieceAt(touch.at);
    const under = terrain.pieces[place];
    return under ? dragging(place, ({ x, y }) => moved(under, x - touch.at.x, y - touch.at.y)) : null;
  };

  const grabMat = ({ at: from }: Touch): Drag | null => {
    if (!mat) return null;
    const to = ({ at }: Touch): Mat => slid(mat, shifted(at, -from.x, -from.y));
    return {
      move: (touch) => setSliding(to(touch)),
      drop(touch) {
        setSliding(null);
        change({ mat: to(touch) });
      },
    };
  };

  const tap = (touch: Touch): void => {
    const edited = piece && tapped(piece, touch);
    if (edited) replace(chosen, edited);
    else setChosen(pieceAt(touch.at));
  };

  const add = (sample: Piece): void => {
    const spots = [0, 1, -1, 2, -2].flatMap((row) =>
      [0, 1, -1, 2, -2].map((step) => shifted(MIDDLE, step * 800, row * 800)),
    );
    const clearBy = (room: number): Point | undefined =>
      spots.find((spot) => terrain.pieces.every(({ corners }) => depth(corners, spot) < -room));
    // A deck needs room for its way up as well.
    const clear = (sample.height ? clearBy(5 * INCH) : undefined) ?? clearBy(3 * INCH);
    change({ pieces: [...terrain.pieces, newPiece(sample.look, clear ?? MIDDLE)] });
    setChosen(terrain.pieces.length);
  };

  const hint = layer === 'mat' ? (mat ? MAT_HINT : NO_MAT_HINT) : piece?.height ? DECK_HINT : HINT;
  const whyNot = flaw ? `${capitalised(describeFlaw(flaw))}.` : !terrain.name.trim() && 'Give the table a name.';
  return (
    <>
      <div className="ls-editor">
        <Board
          terrain={sliding ? { ...terrain, mat: sliding } : terrain}
          hand={layer === 'mat' ? { grab: grabMat } : { grab, tap }}
        >
          {layer === 'mat' && mat && <InchGrid />}
          {held && <HeldArt piece={held} theme={terrain.theme} />}
          {piece && <Handles piece={piece} />}
          {flaw && (
            <>
              <Halo at={flaw.at} ink="threat" />
              <Plate at={flaw.at} ink="threat" lift={30}>
                Trouble here
              </Plate>
            </>
          )}
        </Board>
        <div className="stack">
          <Segmented
            unlabelled
            label="Work on"
            value={layer}
            options={[
              { value: 'pieces', label: 'Pieces' },
              { value: 'mat', label: 'Picture under them' },
            ]}
            onChange={setLayer}
          />
          <p role="status" className={whyNot ? 'problem' : 'muted'}>
            {whyNot || hint}
          </p>
          {layer === 'mat' ? (
            <MatTools value={mat} onChange={(laid) => change({ mat: laid })} />
          ) : (
            <>
              <fieldset>
                <legend className="field-label">Add</legend>
                <div className="ls-swatches">
                  {SAMPLES.map((sample) => (
                    <Button
                      key={sample.look}
                      look="bare"
                      tip={capitalised(LOOKS[sample.look].join(' and '))}
                      whyNot={terrain.pieces.length >= MAX_PIECES && `A table holds ${MAX_PIECES} pieces at most.`}
                      onClick={() => add(sample)}
                    >
                      <svg
                        viewBox="2000 2000 800 800"
                        style={{ background: PALETTES[terrain.theme].ground }}
                        aria-hidden="true"
                      >
                        <PieceArt piece={sample} theme={terrain.theme} />
                      </svg>
                      {sample.look}
                    </Button>
                  ))}
                </div>
              </fieldset>
              <Choose
                label="Piece"
                value={piece ? chosen : -1}
                onChange={setChosen}
                options={[
                  { value: -1, label: 'None chosen' },
                  ...terrain.pieces.map(({ look }, value) => ({ value, label: `${value + 1}. ${capitalised(look)}` })),
                ]}
              />
              {piece && <PieceTools piece={piece} onChange={(...pieces) => replace(chosen, ...pieces)} />}
            </>
          )}
          <div className="ls-pair">
            <Field label="Name">
              <input
                value={terrain.name}
                maxLength={MAX_NAME}
                onChange={(event) => change({ name: event.target.value })}
              />
            </Field>
            <Choose
              label="Landscape"
              value={terrain.theme}
              onChange={(theme) => change({ theme })}
              options={THEMES.map((value) => ({ value, label: capitalised(value) }))}
            />
          </div>
        </div>
      </div>
      <div className="row ls-deeds">
        <Button look="primary" whyNot={whyNot} onClick={() => onDone(terrain)}>
          Use this table
        </Button>
        <Button whyNot={history.length === 1 && 'There is nothing to undo.'} onClick={undo}>
          Undo
        </Button>
        <Button whyNot={terrain.pieces.length === 0 && 'It is bare already.'} onClick={() => change({ pieces: [] })}>
          Clear
        </Button>
      </div>
    </>
  );
}

function handleAt(handles: Point[], { at, slop }: Touch): number {
  const gaps = handles.map((handle) => span(handle, at));
  return Math.min(...gaps) < slop * 0.7 ? gaps.indexOf(Math.min(...gaps)) : -1;
}

/** The corner or the side whose handle is meant, and -1 for the other. A corner comes first, unless a deck’s side is nearer. */
function handlesAt(piece: Piece, touch: Touch): { corner: number; side: number } {
  const { corners } = piece;
  const middles = isSlim(piece, touch) ? [] : midpoints(piece);
  const onSide = handleAt([...corners, ...middles], touch) >= corners.length;
  const corner = piece.height && onSide ? -1 : handleAt(corners, touch);
  return { corner, side: corner >= 0 ? -1 : handleAt(middles, touch) };
}

function hasWay({ ways = [] }: Piece, side: number): boolean {
  return ways.some((way) => way.side === side);
}

/** A tap removes a corner or a way up, or opens one in a deck’s side. Anywhere else it changes nothing. */
function tapped(piece: Piece, touch: Touch): Piece | null {
  const { corner, side } = handlesAt(piece, touch);
  if (corner >= 0) return piece.corners.length > 3 ? withoutCorner(piece, corner) : null;
  if (hasWay(piece, side)) return withoutWay(piece, side);
  const opens = piece.height && !whyNotAddWay(piece) && freeDoorsteps(piece).some((free) => free.side === side);
  return opens ? withWay(piece, side) : null;
}

/** A press in the body of a thin wall is as near to its sides' handles as can be, and means to move it. */
function isSlim(piece: Piece, { at, slop }: Touch): boolean {
  return depth(piece.corners, at) > 0 && midpoints(piece).filter((handle) => span(handle, at) < slop).length > 1;
}

function Handles({ piece }: { piece: Piece }): ReactNode {
  const dots = (points: Point[], radius: number, className = 'ls-handle'): ReactNode =>
    [...points.entries()].map(([place, at]) => (
      <Pin key={place} at={at}>
        <circle className={className} r={radius} />
      </Pin>
    ));
  return (
    <>
      <Thread points={[...piece.corners, ...piece.corners.slice(0, 1)]} ink="attack" />
      {dots(midpoints(piece), 3)}
      {dots(
        midpoints(piece).filter((_, side) => hasWay(piece, side)),
        6,
        'ls-handle ls-way',
      )}
      {dots(piece.corners, 6)}
    </>
  );
}
