/** Every sound is made on the spot, so there is nothing to download. */
import type { Cue } from "./cues";

const VOLUME = 0.16;
const SILENT = 0.001;

/** A chime is a soft note, and a knock is a burst of noise round its pitch. Times are seconds. */
type Note = [voice: "chime" | "knock", start: number, hertz: number, length: number, loud: number];

const tune = (pitches: number[], gap: number, length: number, loud: number) =>
  pitches.map((hertz, step): Note => ["chime", step * gap, hertz, length, loud]);

const SOUNDS: Record<Cue, Note[]> = {
  deal: Array.from({ length: 7 }, (_, card): Note => ["knock", card * 0.07, 2600, 0.05, 0.7]),
  card: [
    ["knock", 0, 3000, 0.1, 0.4],
    ["knock", 0.12, 900, 0.07, 2],
  ],
  // Two raps on the table.
  pass: tune([190, 170], 0.12, 0.09, 0.9),
  roll: [0, 0.06, 0.15, 0.22, 0.33].map((at): Note => ["knock", at, 1900, 0.045, 2 - 3 * at]),
  doubles: tune([784, 1175], 0.08, 0.25, 0.4),
  out: tune([262, 196], 0.13, 0.28, 0.7),
  bank: tune([659, 988], 0.07, 0.22, 0.45),
  turn: tune([880, 1319], 0.12, 0.4, 0.5),
  win: tune([523, 659, 784, 1047], 0.11, 0.6, 0.55),
  lose: tune([392, 330], 0.2, 0.5, 0.45),
};
/** The wait before the next cue, which lets the dice land or the card arrive. */
const CUE_SECONDS = 0.4;
const FIRST_FRAMES_MS = 250;

let speaker: { audio: AudioContext; noise: AudioBuffer } | null = null;
let wanted = false;

/** Browsers allow this only after a tap or a key. A speaker is slow to make, so the tap goes first. */
export function wake(): void {
  wanted = true;
  if (speaker) resume();
  else setTimeout(resume, FIRST_FRAMES_MS);
}

function resume(): void {
  if (!wanted) return;
  try {
    speaker ??= newSpeaker();
    speaker.audio.resume().catch(() => {});
  } catch {
    // A browser with no sound plays the game in silence.
  }
}

/** Cuts off whatever is sounding, and lets the device's audio rest. */
export function hush(): void {
  speaker?.audio.close().catch(() => {});
  speaker = null;
  wanted = false;
}

export function sound(cues: Cue[]): void {
  // Notes given to a sleeping context would all sound at once when it woke.
  if (speaker?.audio.state !== "running") return;
  for (const [place, cue] of cues.entries()) {
    for (const note of SOUNDS[cue]) play(speaker, note, place * CUE_SECONDS);
  }
}

function newSpeaker() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return { audio, noise };
}

function play({ audio, noise }: ReturnType<typeof newSpeaker>, note: Note, wait: number): void {
  const [voice, start, hertz, length, loud] = note;
  const at = audio.currentTime + wait + start;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(VOLUME * loud, at + 0.004);
  envelope.gain.exponentialRampToValueAtTime(SILENT, at + length);
  envelope.connect(audio.destination);
  let source: AudioScheduledSourceNode;
  if (voice === "chime") {
    source = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    source.connect(envelope);
  } else {
    // No two knocks are quite alike.
    const frequency = hertz * (0.8 + 0.4 * Math.random());
    source = new AudioBufferSourceNode(audio, { buffer: noise });
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })).connect(envelope);
  }
  source.start(at);
  source.stop(at + length);
}
