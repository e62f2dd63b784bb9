import { quantile, range } from 'd3-array';
import FFT from 'fft.js';
import { SAMPLE_RATE } from '../../domain/recording/recording.ts';

export const FRAMES = 3000;
const FRAME = 400;
const HOP = 160;
/** Whisper transforms 400 points. Padded to a power of two, the same spectrum is sampled more finely. */
const POINTS = 1024;
const DECADES = 8;
/** A band's steady noise is the power that this share of its frames stay under, and half as much again. */
const QUIETEST = 0.1;
const NOISE_MARGIN = 1.5;
/** The least that is left of a band's power. Taking more would take soft consonants too. */
const LEFT = 0.3;

// Slaney's scale: linear up to 1 kHz, which is 15 mels, and logarithmic above.
const STEP = Math.log(6.4) / 27;
const hertzOf = (mel: number): number => (mel < 15 ? (mel * 200) / 3 : 1000 * Math.exp(STEP * (mel - 15)));
const TOP_MEL = 15 + Math.log(SAMPLE_RATE / 2 / 1000) / STEP;

/** For each band, its weight in each bin of a transform of so many points. */
export function melFilters(bands: number, points: number): number[][] {
  const edge = (index: number): number => hertzOf((index * TOP_MEL) / (bands + 1));
  return range(bands).map((band) => {
    const [low, middle, high] = [edge(band), edge(band + 1), edge(band + 2)];
    return range(points / 2 + 1).map((bin) => {
      const hertz = (bin * SAMPLE_RATE) / points;
      const height = Math.max(0, Math.min((hertz - low) / (middle - low), (high - hertz) / (high - middle)));
      return ((height * 2) / (high - low)) * (FRAME / points);
    });
  });
}

/** Gives the function from up to 30 seconds of sound to Whisper's input, one row of frames for each band. */
export function spectrumOf(bands: number): (samples: Float32Array) => Float32Array {
  const fft = new FFT(POINTS);
  const hann = range(FRAME).map((at) => Math.sin((Math.PI * at) / FRAME) ** 2);
  const filters = melFilters(bands, POINTS).map((weights) => ({
    first: weights.findIndex(Boolean),
    weights: weights.filter(Boolean),
  }));
  const [frame, bins] = [new Float64Array(POINTS), new Float64Array(2 * POINTS)];

  return (samples) => {
    const spectrum = new Float32Array(bands * FRAMES);
    const length = Math.min(FRAMES, Math.ceil(samples.length / HOP));
    for (let index = 0; index < length; index++) {
      const start = index * HOP - FRAME / 2;
      for (let at = 0; at < FRAME; at++) frame[at] = (samples[Math.abs(start + at)] ?? 0) * (hann[at] ?? 0);
      fft.realTransform(bins, frame);
      for (const [band, { first, weights }] of filters.entries()) {
        let power = 0;
        for (let at = 0, bin = 2 * first; at < weights.length; at++, bin += 2)
          power += (weights[at] ?? 0) * ((bins[bin] ?? 0) ** 2 + (bins[bin + 1] ?? 0) ** 2);
        spectrum[band * FRAMES + index] = power;
      }
    }
    for (const band of range(bands)) subtractNoise(spectrum.subarray(band * FRAMES, band * FRAMES + length));
    const floor = spectrum.reduce((top, power) => Math.max(top, power / 10 ** DECADES), 1e-10);
    return spectrum.map((power) => (Math.log10(Math.max(power, floor)) + 4) / 4);
  };
}

function subtractNoise(powers: Float32Array): void {
  const noise = NOISE_MARGIN * (quantile(powers, QUIETEST) ?? 0);
  powers.set(powers.map((power) => Math.max(power - noise, LEFT * power)));
}
