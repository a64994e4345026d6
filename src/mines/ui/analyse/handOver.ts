let waiting = '';

/** Leaves a position's text for Analyse to open with. Call it on the way there. */
export function handOver(text: string): void {
  waiting = text;
}

export function takeHandedOver(): string {
  const text = waiting;
  waiting = '';
  return text;
}
