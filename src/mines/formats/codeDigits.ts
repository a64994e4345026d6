// What the codes of boards, puzzles and races have in common. Links outlive versions of the app, so nothing
// here may ever change: see docs/formats.md.
import { refusal } from './refusals';

// There is no - or _ among the digits, because chat apps cut them off or take them for emphasis.
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const VERSION = '1';
const CHECKSUM_DIGITS = 4;
/** The largest prime of four digits. It catches every wrong digit and every swapped pair. */
const CHECKSUM_PRIME = 14_776_331n;

/** The digits of a code of this version. */
export function codeIn(text: string): string {
  // A link in a message often takes the full stop or bracket after it along.
  const code = /^([\da-z]*)[^\da-z]*$/i.exec(text)?.[1];
  if (/^[2-9]/.test(text)) throw refusal('codeTooNew');
  if (code === undefined || !code.startsWith(VERSION))
    throw refusal(text ? 'codeDamaged' : 'codeIncomplete');
  return code;
}

/** Refuses a code unless it ends with its checksum, at `checksumAt`. */
export function checkEnding(code: string, checksumAt: number): void {
  if (code.length < checksumAt + CHECKSUM_DIGITS) throw refusal('codeIncomplete');
  if (code.slice(checksumAt) !== checksumOf(code.slice(0, checksumAt)))
    throw refusal('codeDamaged');
}

export function checksumOf(body: string): string {
  return toDigits(fromDigits(body) % CHECKSUM_PRIME, CHECKSUM_DIGITS);
}

export function toDigits(value: bigint, length: number): string {
  let digits = '';
  for (let rest = value; rest > 0n; rest /= 62n) digits = DIGITS[Number(rest % 62n)] + digits;
  return digits.padStart(length, '0');
}

export function fromDigits(digits: string): bigint {
  return [...digits].reduce((value, digit) => value * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}
