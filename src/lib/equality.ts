/** Whether `other` has each of `value`'s fields, with the very same value. */
export function isShallowEqual<Value extends object>(value: Value, other?: Value): boolean {
  for (const key in value) if (value[key] !== other?.[key]) return false;
  return true;
}
