export interface Turn {
  speaker: string | null;
  text: string;
}

/** One line for each turn. Tools break a turn into many pieces, and a quote must be able to span them. */
export function writeTurns(pieces: Turn[]): string[] {
  const turns: Turn[] = [];
  for (const { speaker, text } of pieces.filter((piece) => piece.text)) {
    const last = turns.at(-1);
    if (last?.speaker === speaker) last.text += ` ${text}`;
    else turns.push({ speaker, text });
  }
  return turns.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text));
}
