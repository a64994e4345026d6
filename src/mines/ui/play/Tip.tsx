import type { JSX } from 'preact';
import { matchesMedia } from '../../../platform/screen';
import type { Game } from '../../rules/game';
import styles from './Play.module.css';

const hasMouse = matchesMedia('(pointer: fine)');

/** Level 1's one line of teaching, which moves on as the player does. */
export function Tip({ game, moveCount }: { game: Game; moveCount: number }): JSX.Element {
  const [tap, hold] = hasMouse.value ? ['Click', 'Right-click'] : ['Tap', 'Hold'];
  let text = `${tap} a number that has all its flags to dig the rest around it.`;
  if (!game.covers.includes('flag'))
    text = `Found a cell that must be a mine? ${hold} it to plant a flag.`;
  if (moveCount === 0)
    text = `A number counts the mines that touch it. ${tap} a safe cell to dig; ${hold.toLowerCase()} a mine to flag it.`;
  return <p class={styles.tip}>{text}</p>;
}
