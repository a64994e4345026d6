import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canDownload } from '../platform/device';
import { route } from '../platform/route';
import { download, offerToShare, type Sharing } from '../platform/share';
import { Button } from './Button';
import { Dialog } from './Dialog';
import fields from './fields.module.css';
import * as icons from './icons';

interface WaitingFile {
  readonly file: File;
  readonly settle: (sharing: Sharing) => void;
}

const waiting = signal<WaitingFile>();

/** A file that took a while to make has outlived its tap, and the share sheet wants a new one. */
function shareOnNextTap(file: File): Promise<Sharing> {
  waiting.peek()?.settle('cancelled');
  return new Promise((resolve) => {
    function settle(sharing: Sharing): void {
      waiting.value = undefined;
      resolve(sharing);
    }
    waiting.value = { file, settle };
  });
}

/** Chromium shares only the types on its list, which has plain text and not JSON. */
function shareable(file: File): File {
  if (file.type !== 'application/json') return file;
  return new File([file], file.name.replace(/\.json$/, '.txt'), { type: 'text/plain' });
}

/** Hands over a file by the way that works on this device. Says how, or nothing if it did not. */
export async function saveFile(file: File, prefersSharing = false): Promise<string | undefined> {
  if (prefersSharing || !canDownload()) {
    const shared = shareable(file);
    let sharing = await offerToShare({ files: [shared] });
    if (sharing === 'refused' && !canDownload()) sharing = await shareOnNextTap(shared);
    const { name } = shared;
    if (sharing === 'shared') return t`Shared ${name}.`;
    if (sharing === 'cancelled') return;
  }
  download(file);
  const { name } = file;
  return t`Downloaded ${name}.`;
}

function Ready({ file, settle }: WaitingFile): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    const here = route.peek();
    return route.subscribe((path) => path === here || settle('cancelled'));
  }, []);
  async function share(): Promise<void> {
    const sharing = await offerToShare({ files: [file] });
    if (sharing === 'shared') settle(sharing);
    else setRefused(sharing === 'refused');
  }
  return (
    <Dialog title={t`Your file is ready`} onClose={() => settle('cancelled')}>
      <p>{file.name}</p>
      <Button
        label={t`Save or send`}
        icon={icons.share}
        look="primary"
        onClick={() => void share()}
      />
      {isRefused && (
        <p class={fields.fault} role="alert">
          {t`This device will not share the file, so it has not been saved.`}
        </p>
      )}
    </Dialog>
  );
}

/** Asks for the tap that `saveFile` may need. */
export function FileReady(): JSX.Element | null {
  return waiting.value ? <Ready key={waiting.value} {...waiting.value} /> : null;
}
