import { t } from '@lingui/core/macro';
import { useLayoutEffect } from 'preact/hooks';

/** Names the page for as long as a screen is up. */
export function useTitle(title: string): void {
  const pageTitle = t`${title} · Surefoot`;
  useLayoutEffect(() => {
    document.title = pageTitle;
    return () => void (document.title = 'Surefoot');
  }, [pageTitle]);
}
