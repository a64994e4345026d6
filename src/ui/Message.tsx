import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Actions, Button } from './Button';
import { HomeButton } from './HomeButton';
import { Icon } from './Icon';
import * as icons from './icons';
import styles from './Page.module.css';
import { useTitle } from './useTitle';

interface MessageProps {
  readonly title: string;
  readonly text: string;
  readonly icon?: string;
  readonly onRetry?: () => void;
  /** Other ways on. */
  readonly children?: ComponentChildren;
}

/** A whole screen that says why there is nothing else to show, with a way home. */
export function Message({ title, text, icon, onRetry, children }: MessageProps): JSX.Element {
  useTitle(title);
  return (
    <div class={styles.message}>
      <Icon path={icon ?? icons.question} />
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      <Actions>
        {onRetry && (
          <Button label={t`Retry`} icon={icons.restart} look="primary" onClick={onRetry} />
        )}
        {children}
        <HomeButton />
      </Actions>
    </div>
  );
}
