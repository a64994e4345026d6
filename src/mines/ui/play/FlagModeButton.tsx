import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button, type ButtonProps } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import styles from './Play.module.css';

/** The largest of a board's controls, and the nearest to the thumb. */
export function FlagModeButton(
  props: Pick<ButtonProps, 'pressed' | 'disabled' | 'onClick'>,
): JSX.Element {
  return (
    <Button
      label={t`Flag mode`}
      icon={icons.flag}
      shape="stack"
      class={styles.flagMode}
      {...props}
    />
  );
}
