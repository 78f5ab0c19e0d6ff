/** Sounds are made on the spot, so there is nothing to download. */

/** When a tone starts and how long it rings, in seconds; its pitch in hertz; and its loudness. */
type Tone = [start: number, length: number, pitch: number, volume: number];

/** Wood on wood: a few pitches that are no chord, dying fast. */
function knock(start: number, pitch: number): Tone[] {
  return [
    [start, 0.09, pitch, 0.5],
    [start, 0.05, pitch * 2.57, 0.3],
    [start, 0.025, pitch * 5.9, 0.2],
    [start, 0.012, pitch * 10.3, 0.12],
  ];
}

/** A run of notes on a wooden xylophone. */
function run(...pitches: number[]): Tone[] {
  return pitches.flatMap((pitch, index): Tone[] => [
    [0.25 + index * 0.13, 0.5, pitch, 0.2],
    [0.25 + index * 0.13, 0.1, pitch * 4, 0.04],
  ]);
}

const sounds = {
  move: knock(0, 230),
  capture: [...knock(0, 330), ...knock(0.065, 200)],
  check: [...knock(0, 230), [0.05, 0.35, 880, 0.14]] as Tone[],
  star: run(1047),
  win: run(523, 587, 659, 784, 1047),
  end: run(523, 440, 392),
};

export type SoundName = keyof typeof sounds;

let context: AudioContext | undefined;

/** iOS leaves a context silent for good after a call or a locked screen, at times even while it says that it runs. */
function workingContext(): AudioContext {
  if (context && !['running', 'suspended'].includes(context.state)) drop();
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(console.warn);
  return context;
}

function drop(): void {
  context?.close().catch(() => undefined);
  context = undefined;
}

let isListening = false;

/** A new context starts only during a tap, and the opponent's move comes with none. */
function reviveAtTaps(): void {
  isListening = true;
  document.addEventListener('visibilitychange', drop);
  for (const type of ['touchend', 'click']) document.addEventListener(type, workingContext, true);
}

export function sound(name: SoundName): void {
  if (document.hidden || !('AudioContext' in window)) return;
  if (!isListening) reviveAtTaps();
  const audio = workingContext();
  for (const [start, length, pitch, volume] of sounds[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const fader = new GainNode(audio, { gain: 0 });
    fader.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fader).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
