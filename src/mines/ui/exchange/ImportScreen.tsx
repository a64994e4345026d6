import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Page, Section } from '../../../ui/Page';
import { readBoard, type BoardRead } from '../../formats/read';
import { ImportedBoard } from './ImportedBoard';
import { SourceField } from './SourceField';

export function ImportScreen(): JSX.Element {
  const [found, setFound] = useState<BoardRead>();
  return (
    <Page title="Import a board">
      <Section title="Paste, choose or drop">
        <SourceField
          label="Board to import"
          placeholder={'..*..\n.....\n*...*'}
          read={readBoard}
          onRead={setFound}
        >
          <p>A Tatham game ID, an MBF file or its hex, a PTTACG link, or a text grid.</p>
        </SourceField>
      </Section>
      {found && <ImportedBoard {...found} />}
    </Page>
  );
}
