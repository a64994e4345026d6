import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { clearBoard } from '../support/mines';
import { serveApp } from '../support/serve';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const UNTRACKED = ['.git', 'node_modules', 'dist', 'dist-cli', 'test-results'];

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });

/** Each makes something for `npm install` to take, in a scratch folder. */
const SOURCES = {
  'a tarball'(folder) {
    run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },

  // A repository of the files as they are now, with nothing built, so that `prepare` has to.
  'a git URL'(folder) {
    const repository = join(folder, 'repository');
    const filter = (path) => path === CHECKOUT || !UNTRACKED.includes(basename(path));
    cpSync(CHECKOUT, repository, { recursive: true, filter });
    const author = ['-c', 'user.name=Check', '-c', 'user.email=check@example.invalid'];
    run(repository, 'git', 'init', '--quiet');
    run(repository, 'git', 'add', '--all');
    run(repository, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Check');
    return `git+${pathToFileURL(repository)}`;
  },
};

let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'surefoot-install-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

for (const [name, makeSource] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it serves a game and runs its commands`, async ({ page }) => {
    const source = makeSource(folder);
    const project = join(folder, 'project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', source);

    const installed = (path) =>
      readdirSync(join(project, 'node_modules', path)).filter(
        (file) => !/^(\.|README|LICEN[CS]E)/.test(file),
      );
    expect(installed('.')).toEqual(['surefoot']);
    expect(installed('surefoot')).toEqual(['dist', 'dist-cli', 'package.json']);

    const command = join(project, 'node_modules/.bin/surefoot');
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
