import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../ui/announce';
import { Actions, Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import type { Hint } from '../../coach/hintPages';
import { spell } from '../../coach/sentence';
import type { Cell } from '../../rules/field';
import styles from './Play.module.css';

interface HintSheetProps {
  readonly hint: Pick<Hint, 'pages'> & Partial<Hint>;
  /** Which page is up. Give that page to the board as its `marks`. */
  readonly page: Signal<number>;
  readonly nameOf: (cell: Cell) => string;
  readonly title?: string;
  /** Makes the hint's moves. Without it, the last page has no offer. */
  readonly onAccept?: () => void;
  readonly onClose?: () => void;
  readonly children?: ComponentChildren;
}

/** Unfolds a hint at the player's pace. */
export function HintSheet(props: HintSheetProps): JSX.Element {
  const { hint, page, nameOf, title = 'Hint', onAccept, onClose } = props;
  // A page that Back has restored may be past the end of a proof that an update has shortened.
  const at = Math.min(page.value, hint.pages.length - 1);
  const { lesson, lines } = hint.pages[at];
  const sentences = lines.map((line) => spell(line, nameOf));
  const isLast = at === hint.pages.length - 1;
  const offer = isLast && onAccept && spell(hint.offer ?? '', nameOf);

  useEffect(() => announce(sentences.join(' ')), [lines]);

  const count = hint.pages.length > 1 && (
    <small>
      {at + 1} of {hint.pages.length}
    </small>
  );
  return (
    <Sheet title={title} aside={count} onClose={onClose}>
      <div class={styles.lines}>
        {sentences.map((sentence) => (
          <p>{sentence}</p>
        ))}
      </div>
      <Actions>
        <Button
          label="Back"
          icon={icons.back}
          shape="icon"
          disabled={at === 0}
          onClick={() => (page.value = at - 1)}
        />
        {lesson && <Button label="Lesson" icon={icons.learn} href={`#/mines/learn/${lesson}`} />}
        <Button
          key="onward"
          label={offer || 'Next'}
          look="primary"
          disabled={isLast && !offer}
          onClick={isLast ? onAccept : () => page.value++}
        />
      </Actions>
      {props.children}
    </Sheet>
  );
}
