import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Refusal } from '../lib/refusal';
import { StorageError } from '../storage/trouble';
import { lazy, LoadFailure } from '../ui/lazy';
import { Message } from '../ui/Message';
import { unreadText } from '../ui/Unread';

const Refused = lazy(() => import('../mines/ui/Refused'), 'Refused');

/** Turns whatever a screen throws into a message and a way on. */
export function Boundary({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  if (!error) return <>{children}</>;
  if (error instanceof Refusal) {
    // Its words load on demand, which can fail in turn.
    return (
      <Boundary>
        <Refused refusal={error} />
      </Boundary>
    );
  }
  if (error instanceof StorageError) {
    return <Message title={t`Not read`} text={unreadText(error.trouble)} onRetry={retry} />;
  }
  if (error instanceof LoadFailure) {
    // A browser remembers a module that failed until the page is loaded again, which is safe to do
    // only if the page itself can be had.
    const reload = (): void => void fetch('./').then(() => location.reload(), retry);
    const text = t`This part of Surefoot did not load. Check your connection and try again.`;
    return <Message title={t`Not loaded`} text={text} onRetry={reload} />;
  }
  const text = t`Surefoot tripped over a fault of its own. Your progress is kept.`;
  return <Message title={t`Something went wrong`} text={text} onRetry={retry} />;
}
