import { i18n } from '@lingui/core';
import { messages } from './en.po';

/** Must run before any text is asked for. So a message is worded in a function, never at import. */
export function startLanguage(): void {
  // The English is British, and so are its dates and lists.
  i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages });
}
