import { getResolvedPDFJS, type getDocumentProxy } from 'unpdf';
import { MARKER, type Run } from './pdf-layout.ts';

// A PDF has no struck-out text: only text, and a thin shape or a reviewer's mark that happens to lie across it.

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;
type Steps = Awaited<ReturnType<PdfPage['getOperatorList']>>;

interface Rule {
  left: number;
  right: number;
  y: number;
}

/** In points. */
const THICKEST = 2;
/** Above the baseline, in shares of the type's size. An underline lies below, and a table's border further off. */
const HEIGHT = { lowest: 0.15, highest: 0.5 };

/** The runs, with the words that a line goes through marked as in Markdown. */
export async function withStruck(runs: Run[], page: PdfPage, steps: Steps): Promise<Run[]> {
  const crosses = (rule: Rule, { x, y, width, size }: Run): boolean =>
    rule.y > y + HEIGHT.lowest * size &&
    rule.y < y + HEIGHT.highest * size &&
    rule.left < x + width &&
    rule.right > x;
  // A chart's grid or a form's line runs on past the text that it crosses.
  const strikes = (await rulesOn(page, steps)).filter((rule) => {
    const crossed = runs.filter((run) => crosses(rule, run));
    return (
      crossed.some(({ x, size }) => x - size < rule.left) &&
      crossed.some(({ x, width, size }) => x + width + size > rule.right)
    );
  });
  return runs.map((run) => {
    const own = strikes.filter((rule) => crosses(rule, run));
    return own.length > 0 ? { ...run, text: marked(run, own) } : run;
  });
}

/** The places of single letters are not known, so a word's middle is worked out from their count. */
function marked({ text, x, width }: Run, rules: Rule[]): string {
  return text
    .replace(/\S+/g, (word, at: number) => {
      // A bullet must still start its item.
      if (at === 0 && MARKER.test(word)) return word;
      const middle = x + (width * (at + word.length / 2)) / text.length;
      return rules.some(({ left, right }) => left < middle && middle < right) ? `~~${word}~~` : word;
    })
    .replaceAll('~~ ~~', ' ');
}

async function rulesOn(page: PdfPage, { fnArray, argsArray }: Steps): Promise<Rule[]> {
  const { OPS, Util } = await getResolvedPDFJS();
  const view = page.getViewport({ scale: 1 }).transform;
  const boxOf = (corners: ArrayLike<number>, matrix: number[]): Rule & { height: number } => {
    const box = [Infinity, Infinity, -Infinity, -Infinity] as [number, number, number, number];
    Util.axialAlignedBoundingBox(corners, matrix, box);
    return { left: box[0], right: box[2], y: -(box[1] + box[3]) / 2, height: box[3] - box[1] };
  };

  const rules: Rule[] = [];
  const saved: number[][] = [];
  let matrix = view;
  fnArray.forEach((step, at) => {
    const values = argsArray[at];
    if (step === OPS.save || step === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (step === OPS.restore || step === OPS.paintFormXObjectEnd) matrix = saved.pop() ?? view;
    if (step === OPS.transform) matrix = Util.transform(matrix, values);
    if (step === OPS.paintFormXObjectBegin && values[0]) matrix = Util.transform(matrix, values[0]);
    if (step !== OPS.constructPath || values[0] === OPS.endPath || !values[2]) return;
    const box = boxOf(values[2], matrix);
    if (box.height < THICKEST) rules.push(box);
  });

  for (const { subtype, quadPoints = [] } of await page.getAnnotations()) {
    for (let at = 0; subtype === 'StrikeOut' && at < (quadPoints?.length ?? 0); at += 8)
      rules.push(
        boxOf(
          [0, 1, 6, 7].map((corner) => quadPoints[at + corner]),
          view,
        ),
      );
  }
  return rules;
}
