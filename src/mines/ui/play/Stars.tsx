import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import styles from './Play.module.css';

const NAMES = ['Clear', 'Clean', 'Under par'];

/** A level's three stars, which arrive one by one. */
export function Stars({ earned }: { readonly earned: readonly boolean[] }): JSX.Element {
  const label = `${earned.filter(Boolean).length} of 3 stars: ${NAMES.filter((_, index) => earned[index]).join(', ')}`;
  return (
    <div class={styles.stars} role="img" aria-label={label}>
      {NAMES.map((name, index) => (
        <small class={earned[index] ? styles.earned : undefined} style={{ '--order': index }}>
          <Icon path={icons.star} />
          {name}
        </small>
      ))}
    </div>
  );
}
