type Row = Record<string, unknown>;

const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const mapValues = <Value>(row: Record<string, Value>, change: (value: Value) => unknown): Row =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, change(value)]));

/**
 * Rewrites each list of like objects as one list for each field: `[{a: 1}, {a: 2}]` becomes
 * `{$columns: {a: [1, 2]}}`. Moves are most of a backup, and this more than halves them.
 */
export function toColumns(value: unknown): unknown {
  if (isRow(value)) return mapValues(value, toColumns);
  if (!Array.isArray(value) || !value.every(isRow)) return value;
  const names = Object.keys(value[0] ?? {});
  const isAlike = (row: Row): boolean =>
    Object.keys(row).length === names.length &&
    names.every((name) => Object.hasOwn(row, name) && row[name] !== undefined);
  if (names.length === 0 || !value.every(isAlike)) return value;
  return {
    $columns: Object.fromEntries(names.map((name) => [name, value.map((row) => row[name])])),
  };
}

/** Undoes `toColumns`. Ragged columns are left as they are, for a schema to refuse. */
export function fromColumns(value: unknown): unknown {
  if (!isRow(value)) return value;
  if (!isRow(value.$columns)) return mapValues(value, fromColumns);
  const columns = value.$columns as Record<string, unknown[]>;
  const lists = Object.values(columns);
  if (!lists.every((list) => Array.isArray(list) && list.length === lists[0].length)) return value;
  return lists[0]?.map((_, index) => mapValues(columns, (list) => list[index]));
}
