import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';

interface FlagModeButtonProps {
  readonly flagging: Signal<boolean>;
  readonly disabled: boolean;
}

export function FlagModeButton({ flagging, disabled }: FlagModeButtonProps): JSX.Element {
  return (
    <Button
      label={t`Flag mode`}
      icon={icons.flag}
      shape="stack"
      pressed={flagging.value}
      disabled={disabled}
      onClick={() => (flagging.value = !flagging.value)}
    />
  );
}
