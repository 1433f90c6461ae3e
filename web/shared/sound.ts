import { type Channel, listen, send } from "./channel";

/** A note's pitch in hertz, and when it starts in seconds. */
type Note = [pitch: number, delay: number];

const rustles = { draw: 3200, place: 1300, undo: 800 };

const chimes = {
  home: [[880, 0]],
  yes: [
    [659, 0],
    [880, 0.08],
  ],
  no: [
    [330, 0],
    [262, 0.1],
  ],
  refuse: [[175, 0]],
  turn: [
    [587, 0],
    [784, 0.13],
  ],
  claim: [
    [523, 0],
    [659, 0.08],
    [784, 0.16],
  ],
  win: [
    [523, 0],
    [659, 0.11],
    [784, 0.22],
    [1047, 0.33],
    [1319, 0.5],
    [1047, 0.5],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof rustles | keyof typeof chimes | "shuffle";

const sounds: Channel<Sound> = { name: "sound" };

/** Plays a quiet sound, if sound is on. They are synthesised, so nothing is downloaded. */
export const playSound = (sound: Sound): void => send(sounds, sound);

/** Makes the page's sounds heard, while `isOn` says so. */
export function startSpeaker(isOn: () => boolean): void {
  let context: AudioContext | undefined;

  function wake(): AudioContext | undefined {
    // Browsers allow no sound until the person has touched the page.
    if (!isOn() || navigator.userActivation?.hasBeenActive === false) return;
    try {
      context ??= new AudioContext();
    } catch {
      return;
    }
    if (context.state !== "running") context.resume().catch(() => {});
    return context;
  }

  // Safari starts sound only during a gesture, and a table's sounds come unasked.
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, wake, { capture: true });

  listen(sounds, (sound) => {
    // Opening the audio device is slow, and would hold up a page's first deal.
    const audio = (context || sound !== "shuffle") && wake();
    if (!audio) return;
    if (sound === "shuffle") for (let i = 0; i < 10; i++) rustle(audio, 2200 + 90 * i, i * 0.055);
    else if (sound in rustles) rustle(audio, rustles[sound as keyof typeof rustles], 0);
    else for (const [pitch, delay] of chimes[sound as keyof typeof chimes]) chime(audio, pitch, delay);
  });
}

function fade(audio: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.005);
  node.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  node.connect(audio.destination);
  return node;
}

function rustle(audio: AudioContext, frequency: number, delay: number): void {
  const seconds = 0.11;
  const start = audio.currentTime + delay;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(fade(audio, 0.22, start, seconds));
  noise.start(start);
}

function chime(audio: AudioContext, frequency: number, delay: number): void {
  const seconds = 0.45;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  tone.connect(fade(audio, 0.05, start, seconds));
  tone.start(start);
  tone.stop(start + seconds);
}
