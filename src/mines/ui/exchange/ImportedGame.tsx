import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { addressOf, specOf, type Mode } from '../../modes/mode';
import { titleOf } from '../title';

/** A puzzle or a race, which is played at its own address. */
export function ImportedGame({ game }: { readonly game: Mode }): JSX.Element {
  const spec = specOf(game);
  return (
    <Section title={spec.region ? t`Your puzzle` : t`Your race`}>
      <p role="status">
        <b>{titleOf(game)}</b>
        {spec.description?.(game).map((line) => [<br />, phraseText(line)])}
      </p>
      <Button label={t`Play`} icon={icons.play} look="primary" href={`#${addressOf(game)}`} />
    </Section>
  );
}
