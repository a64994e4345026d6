import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Actions, Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { writePosition } from '../../formats/minePosition';
import type { PositionRead } from '../../formats/read';
import { MINES_ROUTES } from '../../routes';
import { handOver } from '../analyse/handOver';

export function ImportedPosition({ position }: PositionRead): JSX.Element {
  return (
    <Section title={t`Your position`}>
      <p role="status">
        {t`This is a position, which does not say where the mines are. It can be analysed, but not played.`}
      </p>
      <Actions>
        <Button
          label={t`Analyse`}
          icon={icons.review}
          look="primary"
          href={MINES_ROUTES.analyse.href()}
          onClick={() => handOver(writePosition(position))}
        />
      </Actions>
    </Section>
  );
}
