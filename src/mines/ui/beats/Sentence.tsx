import type { JSX } from 'preact';
import { Rich } from '../../../ui/Rich';
import { INKS } from '../../coach/picture';
import styles from './Beats.module.css';

const TAGS = Object.fromEntries(
  INKS.map((ink) => [
    ink,
    (text: string) => (
      <span class={styles.inked} data-ink={ink}>
        {text}
      </span>
    ),
  ]),
);

interface SentenceProps {
  readonly text: string;
  /** Those that may take its place. There is always room for the longest, so that the board stays put. */
  readonly others?: readonly string[];
}

/** A beat's sentence, worded by pointing, with each thing that it points at in that thing's ink. */
export function Sentence({ text, others = [] }: SentenceProps): JSX.Element {
  const longest = others
    .map((other) => other.replace(/<.*?>/g, ''))
    .reduce((best, other) => (other.length > best.length ? other : best), '');
  return (
    <p class={styles.sentence} data-longest={longest}>
      <span>
        <Rich text={text} tags={TAGS} />
      </span>
    </p>
  );
}
