import { i18n } from '@lingui/core';
import type { Phrase } from '../lib/phrase';

/** A phrase in the player's language, with any phrases among its values. */
export function phraseText({ id, message, values = {} }: Phrase): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' && 'id' in value ? phraseText(value) : value,
  ]);
  // lingui-extract-ignore
  return i18n._({ id, message, values: Object.fromEntries(worded) as Record<string, unknown> });
}
