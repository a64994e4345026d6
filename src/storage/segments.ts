// A save's long lists, such as its moves, are stored in segments, so that a move rewrites only the
// end of its list. docs/storage.md describes the format.

export const SEGMENT_LENGTH = 100;

export type List = readonly unknown[];

/** The whole segments of one list. */
export interface Segments {
  readonly count: number;
  /** Stays the same while segments are only added, so a reader may keep those that it has. */
  readonly edition: string;
}

/** By the path of each list that has any, such as `record.moves`. */
export type SegmentsByPath = Readonly<Record<string, Segments | undefined>>;

/** A copy of `value` in which each list is what `replace` gives. Lists are not looked into. */
export function mapLists(
  value: unknown,
  replace: (list: List, path: string) => List,
  path = '',
): unknown {
  if (Array.isArray(value)) return replace(value, path);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [
      name,
      mapLists(field, replace, path ? `${path}.${name}` : name),
    ]),
  );
}

/** The lists in `value`, by their paths. */
export function listsIn(value: unknown): Map<string, List> {
  const lists = new Map<string, List>();
  mapLists(value, (list, path) => {
    lists.set(path, list);
    return list;
  });
  return lists;
}

export const segmentCountOf = (list: List): number => Math.floor(list.length / SEGMENT_LENGTH);

export const segmentOf = (list: List, index: number): List =>
  list.slice(index * SEGMENT_LENGTH, (index + 1) * SEGMENT_LENGTH);

/** What is left of a list after its whole segments. */
export const tailOf = (list: List): List => segmentOf(list, segmentCountOf(list));

/** How many whole segments two lists begin with that hold the very same items. */
export function sharedSegmentCount(one: List, other: List): number {
  const end = Math.min(one.length, other.length);
  let length = one === other ? end : 0;
  while (length < end && one[length] === other[length]) length++;
  return Math.floor(length / SEGMENT_LENGTH);
}
