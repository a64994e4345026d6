import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { APP_ROUTES } from '../lib/routes';
import { goHome } from '../platform/route';
import { Button, type ButtonStyle } from './Button';
import * as icons from './icons';

export function HomeButton(style: ButtonStyle): JSX.Element {
  function leave(event: MouseEvent): void {
    event.preventDefault();
    goHome();
  }
  return (
    <Button
      label={t`Home`}
      icon={icons.home}
      {...style}
      href={APP_ROUTES.home.href()}
      onClick={leave}
    />
  );
}
