import { FORK_MARK } from '../lib/gameSchema';

/** 96 random bits as hex. `crypto.randomUUID` would do, but plain HTTP does not have it. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** An id for a game that has gone another way on another device. */
export function forkOf(id: string): string {
  return id + FORK_MARK + newId().slice(0, 8);
}

/** The id that a game had at its start, which all its forks share. */
export function originOf(id: string): string {
  return id.split(FORK_MARK, 1)[0];
}
