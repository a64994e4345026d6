import { newId } from './ids';

/**
 * An address holds one game. Another that an import brings to it, or displaces, is a spare. It is
 * stored as a save too, under a key that no route has, so a backup carries it like any other.
 */
export function spareKeyFor(address: string): string {
  return `spare/${newId()}/${address}`;
}

/** The address that a save's key belongs to, and whether the save is a spare there. */
export function parseSaveKey(key: string): { address: string; isSpare: boolean } {
  const address = key.replace(/^spare\/\w+\//, '');
  return { address, isSpare: address !== key };
}
