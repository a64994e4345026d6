import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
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

/** Shares text by Web Share, else by the clipboard, else by showing it to be selected. */
export function ShareButton({ text, copyOnly, ...button }: ShareButtonProps): JSX.Element {
  const [outcome, setOutcome] = useState<'shared' | 'copied' | 'failed'>();
  const { label = t`Share`, icon = copyOnly ? icons.copy : icons.share } = button;

  async function share(): Promise<void> {
    const how = await shareText(text, copyOnly);
    setOutcome(how);
    if (how !== 'copied') return;
    announce(t`Copied to the clipboard.`);
    setTimeout(() => setOutcome(undefined), 2500);
  }

  const words = outcome === 'copied' ? { label: t`Copied`, icon: icons.check } : { label, icon };
  return (
    <>
      <Button {...button} {...words} onClick={() => void share()} />
      {outcome === 'failed' && (
        <TextToCopy title={label} text={text} onClose={() => setOutcome(undefined)} />
      )}
    </>
  );
}

interface TextToCopyProps {
  readonly title: string;
  readonly text: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** For where the clipboard has refused the app. */
export function TextToCopy({ title, text, onClose, children }: TextToCopyProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t`Select this text and copy it.`}</p>
      <textarea
        class={fields.text}
        aria-label={t`Text to copy`}
        rows={5}
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {children}
    </Dialog>
  );
}
