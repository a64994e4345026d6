import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkToday } from '../../../platform/today';
import { Page, Section } from '../../../ui/Page';
import { EXERCISE_RULES } from '../../coach/exercise';
import { writePosition } from '../../formats/minePosition';
import { importBoardOrPosition } from '../../modes/importBoard';
import { newGame } from '../../rules/game';
import { positionOf } from '../../rules/visible';
import { askWorker } from '../askWorker';
import { SourceField } from '../exchange/SourceField';
import { AnalysisView, type Analysed } from './AnalysisView';
import { takeHandedOver } from './handOver';

/** A board is analysed as its player would first see it. */
async function readAndAnalyse(bytes: Uint8Array): Promise<Analysed> {
  const read = importBoardOrPosition(bytes, checkToday());
  const position =
    'board' in read ? positionOf(newGame(read.board, EXERCISE_RULES)) : read.position;
  return { position, ...(await askWorker('analyse', { position })) };
}

export function AnalyseScreen(): JSX.Element {
  const [analysed, setAnalysed] = useState<Analysed>();
  const [handedOver] = useState(takeHandedOver);
  return (
    <Page title={t`Analyse a position`}>
      <Section title={t`Paste, choose or drop`}>
        <SourceField
          label={t`Position to analyse`}
          placeholder={'5x3x2\nHHHHH\n11211\n00000'}
          initial={handedOver}
          read={readAndAnalyse}
          onRead={setAnalysed}
        >
          <p>
            {t`A .mine position: its size and mines, then rows of digits, with H for hidden and F for a flag.`}
          </p>
        </SourceField>
      </Section>
      {analysed && <AnalysisView key={writePosition(analysed.position)} {...analysed} />}
    </Page>
  );
}
