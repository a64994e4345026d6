import type { JSX } from 'preact';
import { matchesMedia } from '../../../platform/screen';
import styles from './Play.module.css';
import type { Session } from './session';

const hasMouse = matchesMedia('(pointer: fine)');

/** Level 1's one line of teaching, which moves on as the player does. */
export function Tip({ session }: { readonly session: Session }): JSX.Element {
  const { game, save } = session.standing.value;
  const [tap, hold] = hasMouse.value ? ['Click', 'Right-click'] : ['Tap', 'Hold'];
  let text = `${tap} a number that has all its flags to dig the rest around it.`;
  if (!game.covers.includes('flag'))
    text = `Found a cell that must be a mine? ${hold} it to plant a flag.`;
  if (save.record.moves.length === 0)
    text = `A number counts the mines that touch it. ${tap} a safe cell to dig; ${hold.toLowerCase()} a mine to flag it.`;
  return <p class={styles.tip}>{text}</p>;
}
