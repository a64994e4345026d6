import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Version 1.0.0. */
const COMMIT = '66486a2';

/** Builds the first release from the repository's history, for as long as `use` runs. */
export async function withRelease(use) {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-release-'));
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), COMMIT], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    execFileSync('npm run build', { cwd: folder, shell: true, stdio: 'pipe' });
    await use({ dist: join(folder, 'dist'), command: join(folder, 'dist-cli/surefoot.js') });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
