import mammoth from 'mammoth';
import { htmlToMarkdown } from './text/html.ts';
import type { Note } from './text/notes.ts';

const STYLES = ["p[style-name='Title'] => h1:fresh", 'comment-reference => sup'];
const COMMENT_MARK = /<sup><a href="#comment-[^>]*>[^<]*<\/a><\/sup>/g;
const COMMENTS = /<dl><dt id="comment-.*<\/dl>/s;

export async function docxToMarkdown(buffer: Buffer, note: Note): Promise<string> {
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value: html } = await mammoth.convertToHtml({ buffer }, { convertImage, styleMap: STYLES });
  const count = html.match(COMMENT_MARK)?.length;
  if (count) note('briefs.note.comments', { count });
  return htmlToMarkdown(html.replace(COMMENT_MARK, '').replace(COMMENTS, ''));
}
