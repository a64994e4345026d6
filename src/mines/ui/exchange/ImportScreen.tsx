import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkToday } from '../../../platform/today';
import { Page, Section } from '../../../ui/Page';
import { importAnything, type Imported } from '../../modes/importAnything';
import { ImportedBoard } from './ImportedBoard';
import { ImportedGame } from './ImportedGame';
import { ImportedPosition } from './ImportedPosition';
import { SourceField } from './SourceField';

export function ImportScreen(): JSX.Element {
  const [found, setFound] = useState<Imported>();
  return (
    <Page title={t`Import a board`}>
      <Section title={t`Paste, choose or drop`}>
        <SourceField
          label={t`Board to import`}
          placeholder={'..*..\n.....\n*...*'}
          read={(bytes) => importAnything(bytes, checkToday())}
          onRead={setFound}
        >
          <p>{t`A grid as text or from a sheet, a Surefoot or PTTACG link, a Tatham game ID or save, or an MBF file or its hex.`}</p>
        </SourceField>
      </Section>
      {found && 'board' in found && <ImportedBoard {...found} />}
      {found && 'position' in found && <ImportedPosition {...found} />}
      {found && 'game' in found && <ImportedGame {...found} />}
    </Page>
  );
}
