import { spawnSync } from 'node:child_process';

/** Installs Debian packages, through sudo unless this is root. Returns whether it worked. */
export function aptInstall(packages) {
  const aptGet = `${process.getuid?.() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  const command = `${aptGet} update -qq && ${aptGet} install -y -qq ${packages.join(' ')}`;
  return spawnSync(command, { shell: true, stdio: ['inherit', 'ignore', 'inherit'] }).status === 0;
}
