import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { clamp } from '../../engine/clamp.ts';
import { SPECTATOR } from '../../engine/game.ts';
import { conform } from '../../engine/json.ts';
import { type Frame, Playback, type Stage } from '../table/playback.ts';
import type { Replay } from './sources.ts';

/** How a game stood at one moment. */
export interface Still {
  moment: number;
  state: unknown;
  view: unknown;
}

export interface ReplayPlayer {
  stage: Stage<Still>;
  last: number;
  playing: boolean;
  setPlaying(playing: boolean): void;
  /** Plays the next action with its animation. */
  step(): void;
  seek(moment: number): void;
}

/** The least time for which each action is shown, whatever the pace. */
const FRAME_MS = 120;

export function useReplayPlayer(replay: Replay, atEnd: boolean): ReplayPlayer {
  const last = Math.max(0, replay.moments.length - 1);
  const [playback, setPlayback] = useState(() => cuedAt(replay, atEnd ? last : 0));
  const [wanted, setPlaying] = useState(false);
  const stage = useStore(playback.stage);
  const { moment } = stage.queue.at(-1)?.snapshot ?? stage.shown;
  const playing = wanted && moment < last;
  const idle = stage.queue.length === 0;

  useEffect(() => {
    if (!playing || !idle) return undefined;
    const timer = setTimeout(() => playback.enqueue(frameOf(replay, moment + 1, moment + 1)), FRAME_MS);
    return () => clearTimeout(timer);
  }, [playing, idle, playback, replay, moment]);

  const seek = (to: number): void => {
    playback.skip();
    setPlayback(cuedAt(replay, clamp(to, 0, last)));
  };
  return {
    stage,
    last,
    playing,
    seek,
    setPlaying(on) {
      if (on && moment === last) seek(0);
      setPlaying(on);
    },
    step() {
      setPlaying(false);
      if (!idle) seek(moment + 1);
      else if (moment < last) playback.enqueue(frameOf(replay, moment + 1, moment + 1));
    },
  };
}

function cuedAt(replay: Replay, moment: number): Playback<Still> {
  return new Playback(replay.screens, frameOf(replay, 0, moment));
}

/** A game that cannot be played through again has one frame: its stored log, and how it stands now. */
function frameOf({ record, moments, screens: { box } }: Replay, from: number, moment: number): Frame<Still> {
  const state = moments[moment]?.state ?? conform(box.schemas.state, record.state, 'state');
  const entries =
    moments.length > 0 ? moments.slice(from, moment + 1).map(({ entry }) => entry) : [record.setup, ...record.actions];
  return { entries, snapshot: { moment, state, view: box.rules.view(state, SPECTATOR) } };
}
