import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { addressOf, specOf, type Mode } from '../../modes/mode';

export function ImportedPuzzle({ puzzle }: { readonly puzzle: Mode }): JSX.Element {
  const spec = specOf(puzzle);
  return (
    <Section title={t`Your puzzle`}>
      <p role="status">
        <b>{phraseText(spec.title(puzzle))}</b>
        {spec.description?.(puzzle).map((line) => [<br />, phraseText(line)])}
      </p>
      <Button label={t`Play`} icon={icons.play} look="primary" href={`#${addressOf(puzzle)}`} />
    </Section>
  );
}
