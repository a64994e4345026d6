import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../ui/announce';
import { Actions, Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import type { Hint, HintPage } from '../../coach/hintPages';
import { MINES_ROUTES } from '../../routes';
import { hintText } from '../../wording/hintText';
import type { CellNamer } from '../../wording/messageText';
import styles from './Play.module.css';

interface PagingProps {
  /** Which page is up. Give that page to the board as its `marks`. */
  readonly page: Signal<number>;
  readonly title?: string;
  /** Takes up the offer. Without it, the last page has none. */
  readonly onAccept?: () => void;
  readonly onClose?: () => void;
  readonly children?: ComponentChildren;
}

interface HintSheetProps extends PagingProps {
  readonly hint: Pick<Hint, 'pages'> & Partial<Hint>;
  readonly nameOf: CellNamer;
}

/** Unfolds a hint at the player's pace. */
export function HintSheet({
  hint: { pages, offer },
  nameOf,
  ...paging
}: HintSheetProps): JSX.Element {
  return (
    <PagesSheet
      {...paging}
      pages={pages}
      textOf={(message) => hintText(message, nameOf)}
      offer={offer && hintText(offer, nameOf)}
    />
  );
}

interface PagesSheetProps<Sentence> extends PagingProps {
  readonly pages: readonly HintPage<Sentence>[];
  readonly textOf: (sentence: Sentence) => string;
  /** The label of the last page's button. */
  readonly offer?: string;
}

/** Any pages of the coach. The caller brings their wording, so a game loads only that of hints. */
export function PagesSheet<Sentence>(props: PagesSheetProps<Sentence>): JSX.Element {
  const { pages, page, textOf, title = t`Hint`, onAccept, onClose } = props;
  const pageCount = pages.length;
  // A page that Back has restored may be past the end of a proof that an update has shortened.
  const at = Math.min(page.value, pageCount - 1);
  const { lesson, lines } = pages[at];
  const paragraphs = lines.map((line) => line.map(textOf).join(' '));
  const isLast = at === pageCount - 1;
  const offer = isLast && onAccept && props.offer;

  useEffect(() => announce(paragraphs.join(' ')), [lines]);

  const number = at + 1;
  const count = pageCount > 1 && <small>{t`${number} of ${pageCount}`}</small>;
  return (
    <Sheet title={title} aside={count} onClose={onClose}>
      <div class={styles.lines}>
        {paragraphs.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </div>
      <Actions>
        <Button
          label={t`Back`}
          icon={icons.back}
          shape="icon"
          disabled={at === 0}
          onClick={() => (page.value = at - 1)}
        />
        {lesson && (
          <Button
            label={t`Lesson`}
            icon={icons.learn}
            href={MINES_ROUTES.lesson.href({ lesson })}
          />
        )}
        <Button
          key="onward"
          label={offer || t`Next`}
          look="primary"
          disabled={isLast && !offer}
          onClick={isLast ? onAccept : () => page.value++}
        />
      </Actions>
      {props.children}
    </Sheet>
  );
}
