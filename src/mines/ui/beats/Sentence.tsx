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

/** A beat's sentence, worded by pointing, with each thing that it points at in that thing's ink. */
export function Sentence({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class={styles.sentence}>
      <Rich text={text} tags={TAGS} />
    </p>
  );
}
