import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { goBack } from '../platform/route';
import { Button } from './Button';
import * as icons from './icons';
import styles from './Page.module.css';
import { useTitle } from './useTitle';

interface PageProps {
  readonly title: string;
  /** Buttons at the end of the heading's row. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function BackButton(): JSX.Element {
  return <Button label={t`Back`} icon={icons.back} look="quiet" shape="icon" onClick={goBack} />;
}

/** A screen that scrolls: settings, statistics, a form. */
export function Page({ title, tools, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <div class={styles.page}>
      <header class={styles.heading}>
        <BackButton />
        <h1>{title}</h1>
        {tools}
      </header>
      {children}
    </div>
  );
}

/** A headed card on a page. Its children are stacked with a gap. */
export function Section({ title, tools, children }: PageProps): JSX.Element {
  return (
    <section class={styles.section} aria-label={title}>
      <div class={styles.heading}>
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
