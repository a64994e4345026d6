/** Presses the key at a place such as `KeyF`, on a layout where it types `key`. */
export const typeKey = (page, key, code, modifiers = {}) =>
  page.locator(':focus').dispatchEvent('keydown', { key, code, ...modifiers });
