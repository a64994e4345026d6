/** Whether `other` has each of `value`'s fields, with the very same value. */
export function isShallowEqual<Value extends object>(value: Value, other?: Value): boolean {
  for (const key in value) if (value[key] !== other?.[key]) return false;
  return true;
}

/** Whether `list` begins with all of `start`. */
export function startsWith<Item>(
  list: readonly Item[],
  start: readonly Item[],
  isSame: (one: Item, other: Item) => boolean = Object.is,
): boolean {
  return start.length <= list.length && start.every((item, index) => isSame(item, list[index]));
}
