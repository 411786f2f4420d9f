// Quiet card sounds, synthesised: paper is a puff of filtered noise, and a chime is a sine.

export type Cue = 'place' | 'draw' | 'home' | 'deal' | 'refuse' | 'win';

/** Times are in seconds. */
interface Voice {
  kind: 'paper' | 'tone';
  pitch: number;
  loudness: number;
  length: number;
  delay: number;
}

const voice =
  (kind: Voice['kind']) =>
  (pitch: number, loudness: number, length: number, delay = 0): Voice => ({
    kind,
    pitch,
    loudness,
    length,
    delay,
  });
const [paper, tone] = [voice('paper'), voice('tone')];

const VOICES: Record<Cue, Voice[]> = {
  place: [paper(1500, 0.16, 0.07, 0.06), tone(150, 0.05, 0.06, 0.06)],
  draw: [paper(3200, 0.09, 0.09)],
  home: [paper(2000, 0.12, 0.06, 0.06), tone(784, 0.018, 0.22, 0.07)],
  deal: Array.from({ length: 9 }, (_, index) =>
    paper(2600 + index * 70, 0.07, 0.05, index * 0.055),
  ),
  refuse: [tone(165, 0.05, 0.1), tone(139, 0.05, 0.13, 0.08)],
  win: [523, 659, 784, 1047, 1319].map((pitch, index) => tone(pitch, 0.05, 0.9, index * 0.11)),
};

/** The volume at which each voice has its own loudness. */
const USUAL_VOLUME = 50;
const ATTACK = 0.006;
const SILENT = 0.0001;
/** Cues closer than this would only be one louder cue. */
const LEAST_GAP_MS = 35;
/** A running audio context keeps the processor awake. */
const SLEEP_AFTER_MS = 2500;
const PREPARE_AFTER_MS = 250;

export class Sounds {
  /** From 0 to 100. */
  volume = 0;
  private output: { context: AudioContext; noise: AudioBuffer } | undefined;
  private lastPlayed = -Infinity;
  private timer: number | undefined;

  /** Opening the speakers stalls the page, so it is best done soon after the cards come to rest. */
  prepare(): void {
    if (this.volume === 0 || this.output || this.timer !== undefined) return;
    this.timer = window.setTimeout(
      () => void (this.output = openOutput()).context.suspend(),
      PREPARE_AFTER_MS,
    );
  }

  play(cue: Cue): void {
    // Before the first click or key, the browser would hold the sound back and play it late.
    if (this.volume === 0 || !navigator.userActivation.hasBeenActive) return;
    if (cue !== 'win' && performance.now() - this.lastPlayed < LEAST_GAP_MS) return;
    this.lastPlayed = performance.now();
    const { context, noise } = (this.output ??= openOutput());
    if (context.state === 'suspended') void context.resume();
    // The ear hears equal steps where the gain grows as the square.
    const gain = (this.volume / USUAL_VOLUME) ** 2;
    for (const each of VOICES[cue])
      sing({ ...each, loudness: each.loudness * gain }, context, noise);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    void this.output?.context.close();
    this.output = undefined;
  }
}

function openOutput() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return { context, noise };
}

function sing(
  { kind, pitch, loudness, length, delay }: Voice,
  context: AudioContext,
  noise: AudioBuffer,
) {
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: SILENT });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  envelope.connect(context.destination);

  const source =
    kind === 'tone'
      ? new OscillatorNode(context, { frequency: pitch })
      : new AudioBufferSourceNode(context, { buffer: noise });
  // No two cards sound quite alike.
  const frequency = kind === 'tone' ? pitch : pitch * (0.9 + Math.random() * 0.2);
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 0.8 }))
    .connect(envelope);
  source.start(start);
  source.stop(start + length);
}
