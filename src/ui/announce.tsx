import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const news = signal('');

/** Tells a screen reader what just happened. */
export function announce(text: string): void {
  // A live region speaks only when its text changes, and two moves can have the same news.
  news.value = text === news.peek() ? `${text}\u00a0` : text;
}

export function Announcer(): JSX.Element {
  return (
    <p class="unseen" role="status" aria-live="polite">
      {news}
    </p>
  );
}
