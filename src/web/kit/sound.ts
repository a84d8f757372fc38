import { muted } from './preferences.ts';

/** A tone that slides from one pitch to another, or noise through a filter that does. Times are in seconds. */
type Note = [voice: OscillatorType | 'noise', from: number, to: number, start: number, length: number, volume: number];

const SOUNDS = {
  dice: [0, 0.06, 0.1, 0.17].map((start): Note => ['noise', 3200, 2200, start, 0.035, 0.5]),
  swing: [['noise', 500, 2400, 0, 0.16, 0.35]],
  hit: [
    ['sine', 170, 45, 0, 0.16, 0.9],
    ['noise', 1400, 300, 0, 0.09, 0.7],
  ],
  block: [
    ['triangle', 760, 420, 0, 0.07, 0.5],
    ['noise', 2600, 1800, 0, 0.04, 0.4],
  ],
  shot: [
    ['noise', 4200, 700, 0, 0.13, 0.5],
    ['triangle', 900, 220, 0, 0.1, 0.2],
  ],
  step: [0, 0.11].map((start): Note => ['noise', 420, 260, start, 0.05, 0.4]),
  fall: [
    ['sine', 120, 30, 0, 0.45, 1],
    ['noise', 700, 120, 0, 0.3, 0.6],
  ],
  gong: [98, 147, 233, 311].map((pitch): Note => ['sine', pitch, pitch * 0.98, 0, 1.6, 0.25]),
  power: [['sawtooth', 110, 660, 0, 0.35, 0.14]],
  coin: [
    ['square', 990, 990, 0, 0.06, 0.1],
    ['square', 1320, 1320, 0.06, 0.18, 0.1],
  ],
  turn: [
    ['sine', 660, 660, 0, 0.15, 0.35],
    ['sine', 880, 880, 0.14, 0.3, 0.35],
  ],
  win: [392, 494, 587, 784].map((pitch, beat): Note => ['triangle', pitch, pitch, beat * 0.12, 0.4, 0.35]),
  lose: [330, 262, 196].map((pitch, beat): Note => ['triangle', pitch, pitch * 0.97, beat * 0.22, 0.5, 0.35]),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const LOUDNESS = 0.3;
let audio: AudioContext | undefined;

/** Every effect is synthesised, so there is nothing to download. */
export function playSound(sound: Sound): void {
  if (muted.get() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const note of SOUNDS[sound]) playNote(audio, note);
}

function playNote(context: AudioContext, [voice, from, to, delay, length, volume]: Note): void {
  const start = context.currentTime + delay;
  const end = start + length;
  const pitched =
    voice === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: voice });
  const source = pitched instanceof OscillatorNode ? pitched : noise(context, length);
  if (source !== pitched) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(volume * LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
  pitched.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function noise(context: AudioContext, length: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
