import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import packageJson from '../../package.json' with { type: 'json' };
import { clearBoard } from '../support/mines';
import { serveApp } from '../support/serve';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const UNTRACKED = ['.git', 'node_modules', 'dist', 'dist-cli', 'test-results'];
const INSTALL = ['install', '--no-audit', '--no-fund'];

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });

/** A repository of the files as they are now, with nothing built, so that `prepare` has to. */
function gitUrl(folder) {
  const repository = join(folder, 'repository');
  const filter = (path) => path === CHECKOUT || !UNTRACKED.includes(basename(path));
  cpSync(CHECKOUT, repository, { recursive: true, filter });
  const author = ['-c', 'user.name=Check', '-c', 'user.email=check@example.invalid'];
  run(repository, 'git', 'init', '--quiet');
  run(repository, 'git', 'add', '--all');
  run(repository, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Check');
  return `git+${pathToFileURL(repository)}`;
}

function packed(folder, source) {
  run(folder, 'npm', 'pack', '--silent', source);
  return join(folder, `surefoot-${packageJson.version}.tgz`);
}

function installInProject(project, source) {
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', ...INSTALL, source);
  const modules = join(project, 'node_modules');
  return { modules, command: join(modules, '.bin/surefoot') };
}

const globally = (prefix) => [...INSTALL, '--global', '--prefix', prefix];

/** Each installs into `target`, and may use `folder` for scratch. */
const WAYS = {
  'from a tarball': (folder, target) => installInProject(target, packed(folder, CHECKOUT)),
  'from a git URL': (folder, target) => installInProject(target, gitUrl(folder)),

  'globally, from a git URL by way of npm pack'(folder, target) {
    const tarball = packed(folder, gitUrl(folder));
    run(folder, 'npm', ...globally(target), tarball);
    // An update is the same command again.
    run(folder, 'npm', ...globally(target), tarball);
    return { modules: join(target, 'lib/node_modules'), command: join(target, 'bin/surefoot') };
  },
};

let folder;
let project;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'surefoot-install-'));
  project = join(folder, 'project');
  mkdirSync(project);
});
test.afterEach(() => rmSync(folder, { recursive: true }));

test('a global install straight from a git URL stops, and gives the way that works', () => {
  const args = [...globally(project), gitUrl(folder)];
  const { status, stderr } = spawnSync('npm', args, { cwd: folder, encoding: 'utf8' });
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/npm pack .*\n.*npm install --global \.\/surefoot-.*\.tgz/);
  expect(readdirSync(project, { recursive: true }).join()).not.toContain('surefoot');
});

for (const [name, install] of Object.entries(WAYS)) {
  test(`installed ${name}, it serves a game and runs its commands`, async ({ page }) => {
    const { modules, command } = install(folder, project);
    const installed = (path) =>
      readdirSync(join(modules, path)).filter((file) => !/^(\.|README|LICEN[CS]E)/.test(file));
    expect(installed('.')).toEqual(['surefoot']);
    expect(installed('surefoot')).toEqual(['dist', 'dist-cli', 'package.json']);

    const board = JSON.parse(run(project, command, 'generate', '9x9/10', '--seed', '1'));
    expect(board.rows.join('').match(/\*/g)).toHaveLength(10);
    writeFileSync(join(project, 'board.txt'), board.rows.join('\n'));
    expect(JSON.parse(run(project, command, 'analyze', 'board.txt')).bbbv).toBe(board.bbbv);

    const server = await serveApp(0, command);
    try {
      await page.goto(`${server.url}#/mines/level/1`);
      await clearBoard(page);
    } finally {
      await server.stop();
    }
  });
}
