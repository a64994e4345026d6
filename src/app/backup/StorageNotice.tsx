import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Wording } from '../../i18n/wording';
import { APP_ROUTES } from '../../lib/routes';
import { go } from '../../platform/route';
import { storageTrouble, type Trouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { loaded } from '../../ui/lazy';
import { Notice } from '../../ui/Notice';
import { UpdateButton } from '../updates/UpdatePrompt';

const NOTICES: Wording<Record<Trouble, void>> = {
  blocked: () => t`Storage is blocked, so play is not being saved.`,
  full: () => t`Storage is full, so play is not being saved.`,
  silent: () => t`Storage is not answering, so play is not being saved.`,
  held: () => t`Another Surefoot tab needs closing, so play is not being saved.`,
  newer: () => t`Your progress is from a newer version.`,
};

/** Says, once for each failure, that play is going on from memory. */
export function StorageNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<Trouble>();
  const trouble = storageTrouble.value;
  useEffect(() => storageTrouble.subscribe((now) => now ?? setDismissed(undefined)), []);
  if (!trouble || trouble === dismissed) return null;

  const exportNow = (): void =>
    void loaded(import('./exportAll')).then(
      ({ exportAll }) => exportAll(),
      // Settings explains a part of the app that will not load, and offers a retry.
      () => go(APP_ROUTES.settings.path()),
    );
  return (
    <Notice text={NOTICES[trouble]()} onDismiss={() => setDismissed(trouble)}>
      {trouble === 'newer' && <UpdateButton />}
      <Button
        label={t`Export`}
        icon={icons.download}
        look="quiet"
        shape="icon"
        onClick={exportNow}
      />
    </Notice>
  );
}
