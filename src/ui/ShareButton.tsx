import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shareText } from '../platform/share';
import { announce } from './announce';
import { Button, type ButtonProps } from './Button';
import { Dialog } from './Dialog';
import fields from './fields.module.css';
import * as icons from './icons';

interface ShareButtonProps extends Partial<ButtonProps> {
  readonly text: string;
  /** Copies without offering the share sheet, for text that is meant for another program. */
  readonly copyOnly?: boolean;
}

const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';

/** Shares text by Web Share, else by the clipboard, else by showing it to be selected. */
export function ShareButton({ text, copyOnly, ...button }: ShareButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<'shared' | 'copied' | 'failed'>();
  const { label = 'Share', icon = copyOnly ? COPY_ICON : icons.share } = button;

  async function share(): Promise<void> {
    const how = await shareText(text, copyOnly);
    setOutcome(how);
    if (how !== 'copied') return;
    announce('Copied to the clipboard.');
    setTimeout(() => setOutcome(undefined), 2500);
  }

  const words = outcome === 'copied' ? { label: 'Copied', icon: icons.check } : { label, icon };
  return (
    <>
      <Button {...button} {...words} onClick={() => void share()} />
      {outcome === 'failed' && (
        <Dialog title={label} onClose={() => setOutcome(undefined)}>
          <p>Select this text and copy it.</p>
          <textarea
            class={fields.text}
            aria-label="Text to copy"
            rows={5}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
