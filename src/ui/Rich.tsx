import type { ComponentChildren, JSX } from 'preact';

interface RichProps {
  /** A whole message, such as "Tap <b>Share</b>, then Add." Its tags do not nest. */
  readonly text: string;
  /** What to make of the text in each tag. Anything else stays text. */
  readonly tags: Readonly<Record<string, (inside: string) => ComponentChildren>>;
}

/** Shows a message that has emphasis or a link in it, so that it can be translated in one piece. */
export function Rich({ text, tags }: RichProps): JSX.Element {
  const names = Object.keys(tags).join('|');
  const parts = text.split(new RegExp(`<(?=\\w)(${names})>(.*?)</\\1>`, 's'));
  // The parts come in threes: plain text, a tag's name, and the text in that tag.
  const shown = parts.map((part, index) =>
    index % 3 === 0 ? part : index % 3 === 1 && tags[part](parts[index + 1]),
  );
  return <>{shown}</>;
}
