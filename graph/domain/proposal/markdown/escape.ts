/** Markdown that reads as exactly this text, on one line. */
export function escapeMarkdown(text: string): string {
  return escapeSigns(text.replace(/\s+/g, ' '));
}

/** The same for one line, whose white space stays as it is. */
export function escapeSigns(line: string): string {
  return line.replace(
    /[\\`*_[\]<>{}|~&#]|:(?=\/\/)|(?<=www)\.|(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?=\s|$)/g,
    '\\$&',
  );
}
