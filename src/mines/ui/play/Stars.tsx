import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { listText } from '../../../i18n/intl';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import styles from './Play.module.css';

/** A level's three stars, which arrive one by one. */
export function Stars({ earned }: { readonly earned: readonly boolean[] }): JSX.Element {
  const names = [
    t({ message: 'Clear', context: 'star' }),
    t({ message: 'Clean', context: 'star' }),
    t`Under par`,
  ];
  const earnedNames = names.filter((_, index) => earned[index]);
  const count = earnedNames.length;
  const list = listText(earnedNames, 'commas');
  return (
    <div class={styles.stars} role="img" aria-label={t`${count} of 3 stars: ${list}`}>
      {names.map((name, index) => (
        <small class={earned[index] ? styles.earned : undefined} style={{ '--order': index }}>
          <Icon path={icons.star} />
          {name}
        </small>
      ))}
    </div>
  );
}
