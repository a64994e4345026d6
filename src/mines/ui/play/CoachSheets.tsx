import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { storageTrouble } from '../../../storage/trouble';
import { Button } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import type { Hint } from '../../coach/beat';
import { cellName } from '../../rules/field';
import type { Intent } from '../../rules/move';
import { hintText, offerCaption } from '../../wording/hintText';
import type { CellNamer } from '../../wording/naming';
import { BeatSheet } from '../beats/BeatSheet';
import type { Asides } from './useAsides';
import type { Hinting } from './useHint';

interface HintSheetProps {
  readonly hint: Hinting;
  readonly shown: Hint;
  readonly nameOf: CellNamer;
  readonly onIntent: (intent: Intent) => void;
}

export function HintSheet({ hint, shown, nameOf, onIntent }: HintSheetProps): JSX.Element {
  const { beats, offer } = shown;
  return (
    <BeatSheet
      {...{ beats, nameOf }}
      page={hint.page}
      wording={hintText}
      offer={{
        label: hintText(offer, nameOf),
        text: offerCaption(offer),
        onClick: () => hint.accept().forEach(onIntent),
      }}
      onClose={hint.close}
    />
  );
}

export function StorySheet({ asides, turned }: { asides: Asides; turned: boolean }): JSX.Element {
  const { title, beats, game } = asides.story.value!;
  return (
    <BeatSheet
      {...{ title, beats }}
      page={asides.page}
      takesFocus
      wording={hintText}
      nameOf={(cell) => cellName(game.board, cell, turned)}
      offer={{ label: t`Play on`, onClick: asides.closeStory }}
      onClose={asides.closeStory}
    />
  );
}

/** It stands in the bar, so that it moves no cell. Trouble with storage has the first claim on that. */
export function RemarkNotice({ asides }: { readonly asides: Asides }): JSX.Element | null {
  const remark = asides.remark.value;
  if (!remark || storageTrouble.value) return null;
  return (
    <Notice isRemark text={remark.text} onDismiss={() => (asides.remark.value = undefined)}>
      {remark.more && <Button label={remark.more.label} onClick={asides.tellMore} />}
    </Notice>
  );
}
