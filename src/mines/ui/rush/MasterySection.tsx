import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { MINES_ROUTES } from '../../routes';
import { masteryOf, mostHelpful } from '../../rush/mastery';
import { LATEST_KEPT } from '../../rush/summary';
import { LESSON_TITLES } from '../../wording/lessonText';
import { PatternTable } from './PatternTable';
import { rushStore } from './store';

/** What Rush has shown of each pattern, and the one drill that would help most. */
export function MasterySection(): JSX.Element | null {
  const masteries = masteryOf(rushStore().summary.value);
  const rows = masteries.filter(({ met }) => met > 0);
  if (rows.length === 0) return null;
  const lesson = mostHelpful(masteries);
  const title = LESSON_TITLES[lesson]();
  return (
    <Section title={t`Mastery`}>
      <PatternTable rows={rows} />
      <small>{t`From your last ${LATEST_KEPT} tries at each in Rush. A bar fills as you find its pattern often and fast.`}</small>
      <Button
        label={t`Drill next: ${title}`}
        icon={icons.drill}
        look="primary"
        href={MINES_ROUTES.drill.href({ lesson })}
      />
    </Section>
  );
}
