/**
 * A message that pure code defines beside the rule that it names, and `phraseText` words. The
 * comment `i18n` before such an object puts it in the catalogue.
 */
export interface Phrase {
  readonly id: string;
  /** The English, as an ICU message. */
  readonly message: string;
  readonly values?: Readonly<Record<string, string | number | Date | Phrase>>;
}
