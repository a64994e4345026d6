import { inject, parse, type RouteParams } from 'regexparam';

/** A route that has no part to fill in is linked to with no argument. */
type Filling<Parts> = object extends Parts ? [parts?: Written<Parts>] : [parts: Written<Parts>];
type Written<Parts> = { readonly [Name in keyof Parts]: Parts[Name] | number };

/** One form of address. It both reads and writes them, so a link cannot drift from its screen. */
export interface Route<Parts> {
  /** The parts of an address, if it has this form. */
  match(path: string): Parts | undefined;
  /** An address without its `#`. */
  path(...parts: Filling<Parts>): string;
  href(...parts: Filling<Parts>): string;
}

/** In a pattern, `:name` is one part, `:name?` may be left out, and `*` is all the rest. */
export function route<Pattern extends string>(pattern: Pattern): Route<RouteParams<Pattern>> {
  const { keys, pattern: matcher } = parse(pattern);
  function path(parts: object = {}): string {
    const texts = Object.entries(parts).map(([name, part]) => [name, String(part ?? '')]);
    return inject<string>(pattern, Object.fromEntries(texts) as object);
  }
  return {
    match(address) {
      const found = matcher.exec(address);
      const parts = found && Object.fromEntries(keys.map((key, index) => [key, found[index + 1]]));
      return (parts ?? undefined) as RouteParams<Pattern> | undefined;
    },
    path,
    href: (...[parts]) => `#${path(parts)}`,
  };
}

/** The screens of the shell. Each game has such a table of its own. */
export const APP_ROUTES = {
  home: route('/'),
  continue: route('/continue'),
  settings: route('/settings'),
  stats: route('/stats'),
};
