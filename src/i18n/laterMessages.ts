import { i18n } from '@lingui/core';
import { messages } from './later.en.po';

/** Adds the messages of the code that loads on demand, which `lingui.config.js` lists. */
export function addLaterMessages(): void {
  i18n.load('en', messages);
}
