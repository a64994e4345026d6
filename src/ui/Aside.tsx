import type { JSX } from 'preact';
import styles from './Aside.module.css';

interface AsideProps {
  /** A question that tells who it is for. */
  readonly note: string;
  readonly label: string;
  readonly href: string;
}

/** A quiet link at the foot of a page, to a tool that few players need. */
export function Aside({ note, label, href }: AsideProps): JSX.Element {
  return (
    <p class={styles.aside}>
      <small>{note}</small> <a href={href}>{label}</a>
    </p>
  );
}
