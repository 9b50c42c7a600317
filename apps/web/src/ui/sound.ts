// Every sound is a few enveloped oscillators, so there is nothing to load.
import type { Sounds } from '@campus/match3-view/board';
import { preferences } from '../storage/preferences';

/** Semitones above A4, start and length in seconds, and the semitones by which it slides. */
type Note = readonly [pitch: number, start: number, length: number, slide?: number];

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture. Starting the device is slow, so it gets a task of its own. */
export function unlockSound(): void {
  if (preferences.current.isMuted || typeof AudioContext === 'undefined') return;
  if (context) void context.resume();
  else setTimeout(() => (context ??= new AudioContext()));
}

function play(type: OscillatorType, volume: number, notes: readonly Note[]): void {
  if (context?.state !== 'running' || preferences.current.isMuted) return;
  const hertz = (pitch: number): number => 440 * 2 ** (pitch / 12);
  for (const [pitch, start, length, slide = 0] of notes) {
    const from = context.currentTime + start;
    const oscillator = new OscillatorNode(context, { type });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency
      .setValueAtTime(hertz(pitch), from)
      .exponentialRampToValueAtTime(hertz(pitch + slide), from + length);
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + 0.008)
      .exponentialRampToValueAtTime(0.0005, from + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(from);
    oscillator.stop(from + length);
  }
}

export const sound = {
  pick: () => play('sine', 0.05, [[7, 0, 0.07]]),
  swap: () => play('sine', 0.06, [[-2, 0, 0.12, 7]]),
  refuse: () =>
    play('triangle', 0.08, [
      [-14, 0, 0.1],
      [-17, 0.09, 0.16],
    ]),
  /** Climbs with each step of a cascade. */
  match(step: number): void {
    const pitch = 3 + PENTATONIC[Math.min(step - 1, PENTATONIC.length - 1)]!;
    play('sine', 0.07, [
      [pitch, 0, 0.3],
      [pitch + 7, 0.05, 0.35],
    ]);
  },
  blast: () => play('square', 0.035, [[-5, 0, 0.35, -26]]),
  ability: () =>
    play('sine', 0.07, [
      [-2, 0, 0.5, 17],
      [10, 0.15, 0.5, 12],
    ]),
  hit: () => play('triangle', 0.2, [[-17, 0, 0.18, -14]]),
  thud: () =>
    play('square', 0.05, [
      [-26, 0, 0.12, -5],
      [-29, 0.14, 0.2, -7],
    ]),
  warning: () =>
    play('triangle', 0.08, [
      [1, 0, 0.16],
      [-5, 0.17, 0.3],
    ]),
  roar: () =>
    play('sawtooth', 0.06, [
      [-31, 0, 1.2, 7],
      [-30, 0.1, 1.2, 12],
    ]),
  death: () => play('sawtooth', 0.04, [[-14, 0.05, 0.5, -17]]),
  wave: () =>
    play('triangle', 0.09, [
      [3, 0, 0.2],
      [7, 0.11, 0.2],
      [10, 0.22, 0.2],
      [15, 0.33, 0.6],
    ]),
  defeat: () =>
    play('triangle', 0.1, [
      [-2, 0, 0.4],
      [-5, 0.25, 0.4],
      [-9, 0.5, 0.4],
      [-14, 0.75, 0.9],
    ]),
};

export const boardSounds: Sounds = { ...sound, gain: sound.ability, win: sound.wave, lose: sound.defeat };
