import { ALL_FORMATS, AudioSampleSink, CustomSource, Input, type AudioSample } from 'mediabunny';
import type { SoundDecoder } from '../../graph/contract/recordings.ts';
import { Resampler } from '../../graph/domain/recording/resample.ts';

// A page that is never shown. It decodes one file with Chromium's codecs, inside Chromium's sandbox.

const CHUNK_SECONDS = 10;
/** The mean of up to eight channels is never so many times weaker than one of them, unless they are opposed. */
const CANCELLED = 100;

let samples: AsyncGenerator<AudioSample> | undefined;
let resampler: Resampler | undefined;

function energyOf(sound: Float32Array): number {
  let sum = 0;
  for (const sample of sound) sum += sample * sample;
  return sum;
}

function monoOf(sample: AudioSample): Float32Array {
  const [mono, plane] = [new Float32Array(sample.numberOfFrames), new Float32Array(sample.numberOfFrames)];
  const channels = sample.numberOfChannels;
  for (let planeIndex = 0; planeIndex < channels; planeIndex++) {
    sample.copyTo(plane, { planeIndex, format: 'f32-planar' });
    for (let at = 0; at < mono.length; at++) mono[at] = (mono[at] ?? 0) + (plane[at] ?? 0) / channels;
  }
  // A microphone on the wrong cable gives two opposite channels, which cancel.
  return energyOf(mono) < energyOf(plane) / CANCELLED ? plane : mono;
}

const decoder: SoundDecoder = {
  async open(bytes) {
    const source = new CustomSource({
      getSize: () => bytes,
      read: async (start, end) => (await fetch(`/sound?start=${start}&end=${end}`)).bytes(),
      prefetchProfile: 'fileSystem',
    });
    const input = new Input({ source, formats: ALL_FORMATS });
    const track = await input.getPrimaryAudioTrack();
    if (!track) return { fault: 'noSound' };
    if (!(await track.canDecode())) return { fault: 'unknownCodec' };
    samples = new AudioSampleSink(track).samples();
    const seconds = (await track.computeDuration()) - Math.max(0, await track.getFirstTimestamp());
    return { seconds, tracks: (await input.getAudioTracks()).length };
  },

  async next() {
    const parts: Int16Array[] = [];
    for (let seconds = 0; seconds < CHUNK_SECONDS;) {
      const { value: sample }: { value?: AudioSample } = (await samples?.next()) ?? {};
      if (!sample) break;
      if (resampler?.rate !== sample.sampleRate) resampler = new Resampler(sample.sampleRate);
      parts.push(resampler.push(monoOf(sample)));
      seconds += sample.duration;
      sample.close();
    }
    const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
    parts.reduce((at, { buffer }) => (bytes.set(new Uint8Array(buffer), at), at + buffer.byteLength), 0);
    return bytes;
  },
};

Object.assign(window, { decoder });
