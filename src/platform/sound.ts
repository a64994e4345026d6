import * as v from 'valibot';
import { preference } from '../storage/preference';
import { afterPaint } from './afterPaint';

export const soundOn = preference('sound', v.boolean(), true);
/** Per cent. */
export const volume = preference('volume', v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 60);

/** One voice of a sound. Times are in seconds, pitches in hertz. */
export interface Note {
  /** For noise, the pitch is where its low-pass filter cuts off. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly length: number;
  readonly delay?: number;
  readonly wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly gain?: number;
}

let context: AudioContext | undefined;

function openContext(): void {
  try {
    // An ambient session mixes with the player's music instead of stopping it.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    context ??= new AudioContext();
  } catch {
    // Audio is blocked, and the game goes on without it.
  }
}

/** A WAV file of one silent sample. */
const SILENCE =
  'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==';
/** iOS may load no media until a tap, so the wait for it has a limit. */
const LONGEST_LOAD_MS = 1500;

/**
 * Opens the device ahead of the first move. It stays suspended, and silent, until a tap or a key.
 * In Chromium a new context freezes the page until the browser's audio service has started, which
 * takes several frames. A clip that is loaded, and never played, starts it in the background.
 */
export function prepareSound(): void {
  if (!soundOn.value || context) return;
  const clip = new Audio(SILENCE);
  const limit = setTimeout(open, LONGEST_LOAD_MS);
  clip.onloadeddata = open;
  function open(): void {
    clearTimeout(limit);
    clip.onloadeddata = null;
    openContext();
  }
}

/** Browsers allow sound only after a tap or a key, and iOS takes the leave back when it likes. */
function wake(): void {
  if (!soundOn.value) return;
  // Opening the device takes several frames, which must not come before the first move is shown.
  if (!context) afterPaint(openContext);
  else if (context.state !== 'running') context.resume().catch(() => undefined);
}

addEventListener('pointerup', wake, true);
addEventListener('keydown', wake, true);

export function playSound(notes: readonly Note[]): void {
  if (!soundOn.value || volume.value === 0) return;
  afterPaint(() => {
    try {
      for (const note of notes) if (context) playNote(context, note);
    } catch {
      context = undefined;
    }
  });
}

function playNote(audio: AudioContext, note: Note): void {
  const { pitch, slideTo = pitch, length, delay = 0, wave = 'sine', gain = 0.3 } = note;
  const start = audio.currentTime + delay;
  const end = start + length;
  const source =
    wave === 'noise' ? noise(audio, length) : new OscillatorNode(audio, { type: wave });
  const voice =
    source instanceof OscillatorNode ? source : source.connect(audio.createBiquadFilter());
  const { frequency } = voice as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
  const envelope = audio.createGain();
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime((gain * volume.value) / 100, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, end);
  voice.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function noise(audio: AudioContext, length: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

/** Notes of one length, each `gap` seconds after the one before. */
export function melody(pitches: readonly number[], gap: number, length = gap * 4): Note[] {
  return pitches.map((pitch, index) => ({ pitch, length, delay: index * gap, wave: 'triangle' }));
}

export const WIN_JINGLE = melody([523, 659, 784, 1047, 1319], 0.09, 0.6);
