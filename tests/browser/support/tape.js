// Records what the game plays. An offline context stands in for the speakers and stops at every
// frame, so the samples are real and the same on any machine.

import { QUIET, saveWith } from "./devices.js";

/** Runs in the page, before the game. */
function fitTape([seconds, tone]) {
  let tape;
  window.AudioContext = class extends OfflineAudioContext {
    constructor({ sampleRate }) {
      super(2, seconds * sampleRate, sampleRate);
      tape = this;
    }
    get state() {
      return "running";
    }
  };

  // With `tone`, the music becomes one unbroken note, in which any bad join stands out.
  const { copyToChannel } = AudioBuffer.prototype;
  const [effects, music] = [[], []];
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    if (this.numberOfChannels === 1) effects.push(this);
    else if (channel === 0) music.push(samples.slice());
    const start = (music.length - 1) * samples.length;
    const note = (_, index) => 0.25 * Math.sin((2 * Math.PI * tone * (start + index)) / this.sampleRate);
    copyToChannel.call(this, tone && this.numberOfChannels === 2 ? samples.map(note) : samples, channel);
  };

  let effectsBus;
  StereoPannerNode.prototype.connect = function (bus) {
    return AudioNode.prototype.connect.call(this, (effectsBus = bus));
  };

  const send = (type, code) => dispatchEvent(new KeyboardEvent(type, { code, key: code.replace("Key", "") }));
  let stalled = false;
  const deeds = {
    "hold fire": () => send("keydown", "Space"),
    stall: () => (stalled = true),
    "go on": () => (stalled = false),
    "grow memory": () => window.wasmMemory.grow(1),
    "every effect": () => {
      for (const buffer of effects) {
        const source = new AudioBufferSourceNode(tape, { buffer });
        source.connect(effectsBus);
        source.start();
      }
    },
  };

  window.record = async (script) => {
    send("keydown", "ShiftLeft");
    for (let frame = 1; frame < seconds * 60; frame++) {
      tape.suspend(frame / 60).then(() => {
        const deed = script[frame];
        if (deeds[deed]) deeds[deed]();
        else if (deed) ["keydown", "keyup"].forEach((type) => send(type, deed));
        if (!stalled) window.runFrames(1, 1000 / 60);
        tape.resume();
      });
    }
    const sound = await tape.startRendering();
    window.recording = { left: sound.getChannelData(0), right: sound.getChannelData(1), rate: sound.sampleRate, music, effects };
  };
}

/** `script` maps a frame's number to a key's code, or to one of the deeds above. */
export async function record(game, { seconds, script = {}, settings = [], tone = 0, query = QUIET }) {
  await game.page.addInitScript(fitTape, [seconds, tone]);
  await saveWith(game.page, ...settings.map((setting) => `setting ${setting}`));
  await game.open(query);
  if (query.includes("ascent")) await game.start();
  await game.page.evaluate((script) => window.record(script), script);
}

/** Of both channels between two moments: the loudness, the highest sample and the largest step. */
export function listen(page, from = 0, to = 999) {
  return page.evaluate(
    ([from, to]) => {
      const { left, right, rate } = window.recording;
      let [energy, count, peak, step] = [0, 0, 0, 0];
      for (const samples of [left, right].map((channel) => channel.subarray(from * rate, to * rate))) {
        for (let index = 1; index < samples.length; index++, count++) {
          energy += samples[index] ** 2;
          peak = Math.max(peak, Math.abs(samples[index]));
          step = Math.max(step, Math.abs(samples[index] - samples[index - 1]));
        }
      }
      return { loudness: Math.sqrt(energy / count), peak, step };
    },
    [from, to],
  );
}
