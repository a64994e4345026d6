// Installs the locked dependencies unless they are in place, so that each npm script works alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(new URL(path, root)) && readJson(path).version === version;
}

if (!Object.entries(readJson('package.json').devDependencies).every(isInstalled)) {
  console.log('Installing dependencies with npm ci.');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
