// Quiet sounds, made of a few sine tones each.

import { settings } from "../store/settings";

export type Sound = "open" | "mark" | "flood" | "won" | "lost";

/** Pitches in hertz, the seconds from one to the next, and how long each rings. */
const TUNES: Record<Sound, { pitches: number[]; gap: number; ring: number }> = {
  open: { pitches: [520], gap: 0, ring: 0.05 },
  mark: { pitches: [880], gap: 0, ring: 0.07 },
  flood: { pitches: [440, 554, 659], gap: 0.035, ring: 0.1 },
  won: { pitches: [523, 659, 784, 1047], gap: 0.09, ring: 0.4 },
  lost: { pitches: [220, 165, 110], gap: 0.07, ring: 0.35 },
};
const VOLUME = 0.08;
const SILENCE = 0.0001;
/** A tone that starts at full volume clicks. */
const ATTACK_SECONDS = 0.005;

let context: AudioContext | undefined;

function playTune(sound: Sound): void {
  context ??= new AudioContext();
  context.resume().catch(() => undefined);
  const { pitches, gap, ring } = TUNES[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: SILENCE });
    volume.gain.setValueAtTime(SILENCE, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

/** Plays a sound if the setting is on, once the frame is drawn: starting the audio can take a while. */
export function playSound(sound: Sound): void {
  if (settings.read().sound) requestAnimationFrame(() => setTimeout(playTune, 0, sound));
}
