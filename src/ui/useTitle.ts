import { useLayoutEffect } from 'preact/hooks';

/** Names the page for as long as a screen is up. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Surefoot`;
    return () => void (document.title = 'Surefoot');
  }, [title]);
}
