/** Longer than any honest repetition, such as the keys of one item after another. */
const TELLING_LENGTH = 600;

/** Whether the reply has come round to a long passage that it has already written. Small models never get out. */
export function isLooping(text: string): boolean {
  const tailStart = text.length - TELLING_LENGTH;
  return tailStart > 0 && text.indexOf(text.slice(tailStart)) < tailStart;
}
