import type { JSX } from 'preact';
import { isPuzzle, type Result } from '../../modes/records';
import { figuresOf } from '../stats/figures';
import styles from './Review.module.css';

interface GameFiguresProps {
  readonly result: Result;
  readonly more?: readonly string[];
}

/** A line of the whole game's figures. They mean nothing in a puzzle. */
export function GameFigures({ result, more = [] }: GameFiguresProps): JSX.Element | null {
  if (isPuzzle(result)) return null;
  return (
    <small class={styles.figures}>
      {[...figuresOf(result), ...more].map((figure) => (
        <span>{figure} </span>
      ))}
    </small>
  );
}
