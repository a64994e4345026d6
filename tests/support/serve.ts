import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist-cli/surefoot.js', import.meta.url));

/** Starts the real `surefoot` server on a free port. `stop` ends it and all its connections. */
export async function serveApp(port = 0, command = COMMAND) {
  const child = spawn(process.execPath, [command, '--port', String(port)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = String(line).match(/http:\/\/[^\s"]+/)?.[0];
  if (!url) throw new Error('The server did not start. Run `npm run build` first.');
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
