import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { soundOn } from '../platform/sound';
import { Button, type ButtonProps } from './Button';
import * as icons from './icons';

export function MuteButton({ shape = 'icon', look = 'quiet' }: Partial<ButtonProps>): JSX.Element {
  return (
    <Button
      label={soundOn.value ? t`Mute` : t`Unmute`}
      icon={soundOn.value ? icons.sound : icons.muted}
      look={look}
      shape={shape}
      toggle
      onClick={() => (soundOn.value = !soundOn.value)}
    />
  );
}
