import type { ClueId } from './clues';

/** Clues that wait to be looked at. It holds each clue once at most, so it never has to grow. */
export class ClueStack {
  length = 0;
  private readonly clues: Uint16Array;
  private readonly holds: Uint8Array;

  constructor(capacity: number) {
    this.clues = new Uint16Array(capacity);
    this.holds = new Uint8Array(capacity);
  }

  push(clue: ClueId): void {
    if (this.holds[clue]) return;
    this.holds[clue] = 1;
    this.clues[this.length++] = clue;
  }

  pop(): ClueId {
    const clue = this.clues[--this.length];
    this.holds[clue] = 0;
    return clue;
  }

  clear(): void {
    while (this.length > 0) this.pop();
  }
}
