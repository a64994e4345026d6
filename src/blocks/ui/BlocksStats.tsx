import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { preciseTime } from '../../lib/format';
import { Facts, type Fact } from '../../ui/Figure';
import { Section } from '../../ui/Page';
import { UntilRead } from '../../ui/Unread';
import { MODE_IDS, MODES, type ModeId } from '../rules/modes';
import { modeName } from '../wording';
import { store } from './store';

function factsOf(mode: ModeId): Fact[] {
  const { games, lines, bestScore, mostLines, bestTime } = store.summary.value[mode];
  const time = bestTime === null ? t`None yet` : preciseTime(bestTime);
  const bests: Fact[] = MODES[mode].goal
    ? [[t`Best time`, time]]
    : [
        [t`Most lines`, mostLines],
        [t`Longest game`, time],
      ];
  return [[t`Games`, games], [t`Lines`, lines], [t`Best score`, bestScore], ...bests];
}

export function BlocksStats(): JSX.Element {
  const played = MODE_IDS.filter((mode) => store.summary.value[mode].games > 0);
  if (played.length === 0 && store.isRead.value) {
    return (
      <Section title={t`No games yet`}>
        {t`Finish a game of Blocks, and its figures will show here.`}
      </Section>
    );
  }
  return (
    <>
      <UntilRead isRead={store.isRead} />
      {played.map((mode) => (
        <Section key={mode} title={modeName(mode)}>
          <Facts facts={factsOf(mode)} />
        </Section>
      ))}
    </>
  );
}
