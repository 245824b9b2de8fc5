/** A note: its pitch in hertz, when it starts and how long it rings, in seconds. */
export type Note = readonly [pitch: number, start: number, length: number];

/** A sound that is heard whenever its count rises. It is given the public view, and so can tell no secret. */
export interface Cue<View> {
  readonly notes: readonly Note[];
  count(this: void, view: View): number;
}

export const CARD_NOTES: readonly Note[] = [
  [210, 0, 0.06],
  [1300, 0, 0.02],
];

export const WIN_NOTES: readonly Note[] = [
  [523, 0.15, 0.3],
  [659, 0.27, 0.3],
  [784, 0.39, 0.3],
  [1047, 0.51, 0.8],
];

const LOUDNESS = 0.07;
const ATTACK_SECONDS = 0.004;

let audio: AudioContext | undefined;

export function playNotes(notes: readonly Note[]): void {
  // A browser keeps a page silent until it is touched, and would then play all that was missed.
  if (notes.length === 0 || document.hidden || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(LOUDNESS, at + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(LOUDNESS / 200, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
