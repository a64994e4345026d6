import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { packages } from '../../../package-lock.json';
import { engines } from '../../../package.json';

const INSTALL = fileURLToPath(new URL('../../../.ci/install.js', import.meta.url));

/** Runs the step that comes before every build, in a Node that claims to be `version`. */
function installUnder(version) {
  const claim = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const args = ['--import', `data:text/javascript,${claim}`, INSTALL];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

test('the package admits just the versions of Node that Vite builds on', () => {
  expect(engines.node).toBe(packages['node_modules/vite'].engines.node);
});

test.each(['20.19.0', '20.100.1', '22.12.0', '24.0.0'])('Node %s may build', (version) => {
  expect(installUnder(version)).toMatchObject({ status: 0, stderr: '' });
});

test.each(['18.20.8', '20.9.0', '21.7.3', '22.0.0', '22.11.0'])('Node %s is told', (version) => {
  expect(installUnder(version)).toMatchObject({
    status: 1,
    stderr: `Surefoot needs Node ${engines.node}, and this is Node ${version}.\n`,
  });
});
