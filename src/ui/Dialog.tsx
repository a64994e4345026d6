import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import * as icons from './icons';
import { Section } from './Page';
import styles from './Page.module.css';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser gives it focus, Escape and Android's Back. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  const close = (): void => ref.current?.close();
  return (
    <dialog
      ref={ref}
      class={styles.dialog}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === ref.current && close()}
    >
      <Section
        title={title}
        tools={
          <Button label={t`Close`} icon={icons.close} look="quiet" shape="icon" onClick={close} />
        }
      >
        {children}
      </Section>
    </dialog>
  );
}
