import type { ComponentChildren, JSX } from 'preact';
import styles from './Figure.module.css';
import { Icon } from './Icon';

interface FigureProps {
  readonly label: string;
  /** Stands for the label. Without an icon, the label is written out. */
  readonly icon?: string;
  /** The value. Pass a signal, and its changes re-render nothing. */
  readonly children: ComponentChildren;
}

/** A running value in a status bar. */
export function Figure({ label, icon, children }: FigureProps): JSX.Element {
  return (
    <div class={styles.figure} title={label}>
      {icon ? <Icon path={icon} /> : <small aria-hidden="true">{label}</small>}
      <span role="group" aria-label={label}>
        {children}
      </span>
    </div>
  );
}

export type Fact = readonly [label: string, value: ComponentChildren];

/** Settled values side by side, as in a result or in statistics. */
export function Facts({ facts }: { readonly facts: readonly Fact[] }): JSX.Element {
  return (
    <dl class={styles.facts}>
      {facts.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
