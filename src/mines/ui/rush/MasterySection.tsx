import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { useRemembered } from '../../../ui/useRemembered';
import { MINES_ROUTES } from '../../routes';
import { byNeed, masteryOf } from '../../rush/mastery';
import { LATEST_KEPT } from '../../rush/summary';
import { LESSON_TITLES } from '../../wording/lessonText';
import { PatternTable } from './PatternTable';
import { rushStore } from './store';

/** With more rows than these, a phone would show no lesson without a long scroll. */
const FEW_ROWS = 4;

/** What Rush has shown of each pattern, the weakest first, and the one drill that would help most. */
export function MasterySection(): JSX.Element | null {
  const showsAll = useRemembered('all patterns', v.boolean(), false);
  const masteries = byNeed(masteryOf(rushStore().summary.value));
  const rows = masteries.filter(({ met }) => met > 0);
  if (rows.length === 0) return null;
  const lesson = masteries[0].pattern;
  const title = LESSON_TITLES[lesson]();
  const allPatterns = rows.length > FEW_ROWS && (
    <Button
      label={t`All patterns`}
      pressed={showsAll.value}
      onClick={() => (showsAll.value = !showsAll.value)}
    />
  );
  return (
    <Section title={t`Mastery`} tools={allPatterns}>
      <PatternTable rows={showsAll.value ? rows : rows.slice(0, FEW_ROWS)} />
      <small>{t`From your last ${LATEST_KEPT} tries at each in Rush. Quick finds fill a bar.`}</small>
      <Button
        label={t`Drill next: ${title}`}
        icon={icons.drill}
        look="primary"
        href={MINES_ROUTES.drill.href({ lesson })}
      />
    </Section>
  );
}
