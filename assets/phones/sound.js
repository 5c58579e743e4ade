// Makes the bowl's sounds, which need no files. A phone that is set to silent may play none.
/* exported sound */
"use strict";

// Each sound is a sum of fading tones: a pitch in hertz, the seconds in which it fades to a third, and a loudness.
// The bowl's are those of the TV's bowl, whose lowest is an A.
/** @type {Record<string, number[][]>} */
const TONES = {
  bowl: [[880, 0.26, 0.55], [883, 0.26, 0.3], [2290, 0.19, 1], [2297, 0.19, 0.5], [3310, 0.06, 0.35],
    [4170, 0.12, 0.9], [5240, 0.045, 0.3], [6420, 0.07, 0.55], [8950, 0.04, 0.3], [1150, 0.008, 1]],
  die: [[2700, 0.005, 1], [4300, 0.005, 1], [6100, 0.004, 0.8], [8400, 0.003, 0.6]],
  chime: [[880, 0.4, 1], [1760, 0.2, 0.35], [2640, 0.09, 0.15]],
  gong: [[220, 0.7, 0.8], [331, 0.6, 0.8], [443, 0.55, 1], [587, 0.45, 0.7], [806, 0.35, 0.5], [1190, 0.2, 0.4]],
};
const TUNES = { "": [], prize: [7, 12], top: [0, 2, 4, 7, 9, 12, 16, 19] }; // in semitones above the chime
const NOTE_GAP = 0.1; // seconds
const LEAST_HIT_GAP = 0.022; // closer hits would only add up to a louder one
const FADES_KEPT = 5; // by then a tone is too faint to hear

class Sound {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<string, AudioBuffer>} */
    this.buffers = new Map();
    this.lastHitAt = -1;
  }

  /** Do the slow work while the bowl lies still, so that it does not delay the first throw. */
  prepare() {
    const Context = window.AudioContext || window.webkitAudioContext;
    if (this.context || !Context) return;
    const context = (this.context = new Context());
    Object.keys(TONES).forEach((name) => this.buffers.set(name, synthesise(context, TONES[name])));
  }

  /** Browsers allow sound only from within a tap, and an iPhone takes that back whenever it has been locked. */
  wake() {
    const context = this.context;
    if (!context || context.state === "running") return;
    if (context.resume) context.resume().catch(() => {});
    const silence = context.createBufferSource(); // older iPhones need something to be played
    silence.buffer = context.createBuffer(1, 1, context.sampleRate);
    silence.connect(context.destination);
    silence.start(0);
  }

  /** @param {"bowl" | "die"} what @param {number} strength from 0 to 1 */
  hit(what, strength) {
    if (!this.context || this.context.currentTime - this.lastHitAt < LEAST_HIT_GAP) return;
    this.lastHitAt = this.context.currentTime;
    const spread = what === "die" ? 0.25 : 0.006; // dice differ, but there is one bowl
    this.play(what, 0.4 * strength, 1 + spread * (Math.random() - 0.5), 0);
  }

  /** @param {Cup["cheer"]} cheer */
  cheer(cheer) {
    if (cheer === "top") this.play("gong", 0.6, 1, 0);
    TUNES[cheer].forEach((note, index) => this.play("chime", 0.25, Math.pow(2, note / 12), index * NOTE_GAP));
  }

  /** @param {string} name @param {number} volume @param {number} speed @param {number} delay in seconds */
  play(name, volume, speed, delay) {
    const context = this.context;
    if (!context || context.state !== "running") return; // or it would all be played later, at once
    const source = context.createBufferSource();
    const gain = context.createGain();
    source.buffer = this.buffers.get(name) || null;
    source.playbackRate.value = speed;
    gain.gain.value = volume;
    source.connect(gain);
    gain.connect(context.destination);
    source.start(context.currentTime + delay);
  }
}

/** @param {AudioContext} context @param {number[][]} tones */
function synthesise(context, tones) {
  const rate = context.sampleRate;
  const lengths = tones.map((tone) => Math.ceil(FADES_KEPT * tone[1] * rate));
  const buffer = context.createBuffer(1, Math.max.apply(null, lengths), rate);
  const samples = buffer.getChannelData(0);
  const total = tones.reduce((sum, tone) => sum + tone[2], 0);
  tones.forEach((tone, index) => {
    const step = (2 * Math.PI * tone[0]) / rate;
    const fade = Math.exp(-1 / (tone[1] * rate));
    for (let sample = 0, level = tone[2] / total; sample < lengths[index]; sample++, level *= fade) {
      samples[sample] += level * Math.sin(step * sample);
    }
  });
  return buffer;
}

const sound = new Sound();
