import { readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

export interface AppFile {
  /** Its path inside the built app, such as `assets/index-1a2b.js`. */
  readonly name: string;
  readonly body: Buffer;
}

/** Hidden files, `..`, and whatever Windows would read as a separator or a drive. */
const FORBIDDEN_SEGMENT = /^\.|[\\:\0]/;

/** Reads the file that a decoded URL path names, unless it is missing or outside `root`. */
export async function readAppFile(root: string, path: string): Promise<AppFile | undefined> {
  const name = path === '/' ? 'index.html' : path.slice(1);
  if (name.split('/').some((segment) => !segment || FORBIDDEN_SEGMENT.test(segment))) return;
  try {
    // Real paths are compared, so that a symbolic link cannot lead out either.
    const [folder, file] = await Promise.all([realpath(root), realpath(join(root, name))]);
    const isInside = relative(folder, file).split(sep)[0] !== '..';
    if (isInside && (await stat(file)).isFile()) return { name, body: await readFile(file) };
  } catch {
    // Missing, unreadable, or a name too long: to the visitor these are all the same.
  }
}
