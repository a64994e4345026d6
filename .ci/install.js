// Installs the locked dependencies unless they are in place, so that each npm script works alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));
const { name, version, engines, devDependencies } = readJson('package.json');

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Takes `^1.2.3` or `>=1.2.3`. No library can do this, as none is installed yet. */
function isNodeIn(range) {
  const lowest = range.match(/[\d.]+/)[0];
  const { node } = process.versions;
  const isSameMajor = parseInt(node) === parseInt(lowest);
  const isRecent = node.localeCompare(lowest, 'en', { numeric: true }) >= 0;
  return isRecent && (isSameMajor || range.includes('>='));
}

function isInstalled([dependency, wanted]) {
  const path = `node_modules/${dependency}/package.json`;
  return existsSync(new URL(path, root)) && readJson(path).version === wanted;
}

// npm only warns of this, and the build would then fail for want of a "native binding".
if (!engines.node.split('||').some(isNodeIn)) {
  stop(`Surefoot needs Node ${engines.node}, and this is Node ${process.versions.node}.`);
}

if (!Object.entries(devDependencies).every(isInstalled)) {
  // For a git URL, npm leaves out the build tools (npm/cli#8440). Fetching them here would not
  // help: it also installs a mere link to its clone, which it then deletes (npm/cli#6984).
  if (process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global') {
    stop(
      'npm cannot build a package while it installs it globally. Pack it first:\n' +
        '  npm pack THE_SAME_URL_OR_FOLDER\n' +
        `  npm install --global ./${name}-${version}.tgz`,
    );
  }
  console.log('Installing dependencies with npm ci.');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
