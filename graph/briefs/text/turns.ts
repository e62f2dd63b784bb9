export interface Turn {
  speaker: string | null;
  text: string;
  /** Starts a line of its own, even if the speaker is the same or unknown. */
  isApart?: boolean;
}

/** What a recogniser writes where nobody spoke. */
const SOUND =
  /[[(] ?(?:music|m[uú]sica|applause|aplausos|laughter|laughs|risas|silence|silencio|blank_audio|crosstalk) ?[\])] ?/gi;

/** One line for each turn. Tools break a turn into many pieces, and a quote must be able to span them. */
export function writeTurns(pieces: Turn[]): string {
  const turns: Turn[] = [];
  for (const piece of pieces) {
    const text = piece.text.replace(SOUND, '').trim();
    if (!text) continue;
    const last = turns.at(-1);
    if (last?.speaker === piece.speaker && !piece.isApart) last.text += ` ${text}`;
    else turns.push({ speaker: piece.speaker, text });
  }
  return turns.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text)).join('\n');
}
