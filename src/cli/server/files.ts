import { realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/** Hidden files, `..`, and whatever Windows would read as a separator or a drive. */
const FORBIDDEN_SEGMENT = /^\.|[\\:\0]/;

/**
 * Whether a name such as `assets/index-1a2b.js` is a file of the built app in `root`. Left to
 * itself, sirv would also give out hidden files, and follow a symbolic link out of the folder.
 */
export async function isAppFile(root: string, name: string): Promise<boolean> {
  if (name.split('/').some((segment) => !segment || FORBIDDEN_SEGMENT.test(segment))) return false;
  try {
    const [folder, file] = await Promise.all([realpath(root), realpath(join(root, name))]);
    return relative(folder, file).split(sep)[0] !== '..' && (await stat(file)).isFile();
  } catch {
    // Missing, out of reach, or a name too long: to the visitor these are all the same.
    return false;
  }
}
