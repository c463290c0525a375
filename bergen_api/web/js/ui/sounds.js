/** The table's sounds, made on the spot with Web Audio, and the buzz of a phone. */

import { load, save } from "../storage.js";

/** In hertz. A pentatonic scale, so that sounds which overlap still agree. */
const [G4, A4, C5, D5, E5, G5, C6] = [392, 440, 523, 587, 659, 784, 1047];
const BUZZ_MS = 40;

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => {
    for (let tile = 0; tile < 9; tile++) clack(audio, tile * 0.07, 1900 + (tile % 3) * 350, 0.12);
  },
  // The tile is heard as it lands, not as it sets off.
  play: (audio) => clack(audio, 0.3, 1500, 0.45),
  draw: (audio) => clack(audio, 0, 2600, 0.18),
  pass: (audio) => {
    for (const delay of [0, 0.14]) clack(audio, delay, 320, 0.7);
  },
  header: (audio) => chime(audio, 0.38, [E5, G5]),
  tripleHeader: (audio) => chime(audio, 0.38, [E5, G5, C6]),
  turn: (audio) => chime(audio, 0.45, [D5], 0.025),
  handOver: (audio) => chime(audio, 0, [G4, C5]),
  won: (audio) => chime(audio, 0.25, [C5, E5, G5, C6, G5, C6]),
  lost: (audio) => chime(audio, 0.25, [C5, A4, G4]),
};

/** @type {AudioContext | undefined} */
let context;

export function isMuted() {
  return load("muted") === true;
}

/** @param {boolean} muted */
export function setMuted(muted) {
  save("muted", muted);
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!mayDisturb()) return;
  context ??= new AudioContext();
  context.resume();
  SOUNDS[name](context);
}

/** Tells the visitor that they are wanted: a soft note, and a buzz on a phone that can. */
export function nudge() {
  sound("turn");
  if (mayDisturb()) navigator.vibrate?.(BUZZ_MS);
}

/** Browsers refuse both sound and vibration until the page has been touched. */
function mayDisturb() {
  return !isMuted() && navigator.userActivation.hasBeenActive;
}

/**
 * A burst of noise with a pitch, like one hard thing meeting another.
 * @param {AudioContext} audio
 * @param {number} delay In seconds.
 * @param {number} frequency
 * @param {number} volume
 */
function clack(audio, delay, frequency, volume) {
  const length = 0.07;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const body = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  const start = audio.currentTime + delay;
  noise.connect(body).connect(fading(audio, start, length, volume));
  noise.start(start);
}

/**
 * @param {AudioContext} audio
 * @param {number} delay In seconds.
 * @param {number[]} notes
 * @param {number} [volume]
 */
function chime(audio, delay, notes, volume = 0.06) {
  const length = 0.5;
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + delay + index * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(fading(audio, start, length, volume));
    tone.start(start);
    tone.stop(start + length);
  });
}

/**
 * A way to the speakers that dies away.
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function fading(audio, start, length, volume) {
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0005, start + length);
  envelope.connect(audio.destination);
  return envelope;
}
