/** Spots that wait to be looked at. It holds each spot once at most, so it never has to grow. */
export class SpotStack {
  length = 0;
  private readonly spots: Uint16Array;
  private readonly holds: Uint8Array;

  constructor(capacity: number) {
    this.spots = new Uint16Array(capacity);
    this.holds = new Uint8Array(capacity);
  }

  push(spot: number): void {
    if (this.holds[spot]) return;
    this.holds[spot] = 1;
    this.spots[this.length++] = spot;
  }

  pop(): number {
    const spot = this.spots[--this.length];
    this.holds[spot] = 0;
    return spot;
  }

  clear(): void {
    while (this.length > 0) this.pop();
  }
}
