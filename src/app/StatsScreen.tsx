import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Choice } from '../ui/fields';
import { Page } from '../ui/Page';
import { useRemembered } from '../ui/useRemembered';
import { GAMES } from './games';

const IDS = GAMES.map(({ id }) => id);

export function StatsScreen(): JSX.Element {
  const shown = useRemembered('game', v.picklist(IDS), IDS[0]);
  const { statistics } = GAMES[IDS.indexOf(shown.value)];
  return (
    <Page title={t`Statistics`}>
      <Choice label={t`Show`} value={shown} options={GAMES.map(({ id, name }) => [id, name()])} />
      {statistics.map((Part) => (
        <Part />
      ))}
    </Page>
  );
}
