export interface OutputRules {
  maxLength: number;
  /** Each with the fault to report when the text matches it. */
  forbidden: { pattern: string; fault: string }[];
}

export function outputFaults(text: string, { maxLength, forbidden }: OutputRules): string[] {
  return [
    ...(/\p{L}/u.test(text) ? [] : ['The text is empty.']),
    ...(text.length > maxLength ? [`The text is longer than ${maxLength} characters.`] : []),
    ...forbidden.filter(({ pattern }) => new RegExp(pattern, 'iu').test(text)).map(({ fault }) => fault),
  ];
}
