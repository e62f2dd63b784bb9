import { readFile } from 'node:fs/promises';
import { extname, join, posix } from 'node:path';
import { app } from 'electron';

export const resourcesDir = app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'resources');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Answers a page's request with a file of the built renderer, under a content policy. */
export async function appFile(url: string, policy: string): Promise<Response> {
  const path = posix.normalize(new URL(url).pathname);
  const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
  const headers = { 'content-type': type, 'content-security-policy': policy };
  return new Response(await readFile(join(app.getAppPath(), 'out', 'renderer', path)), { headers });
}
