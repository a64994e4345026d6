import { t } from '@lingui/core/macro';
import { route } from '../../lib/routes';
import { anyGame } from '../../storage/backup/format';
import { screenAt, type GameEntry } from '../../ui/gameEntry';
import { lazy, loaded } from '../../ui/lazy';

const Screen = lazy(() => import('./BlocksScreen'), 'BlocksScreen');

const ROUTE = route('/blocks');
const ICON = 'M3 12h18v6H3zm6 6V6h6v12';

export const BLOCKS: GameEntry = {
  id: 'blocks',
  name: () => t`Blocks`,
  screens: [screenAt(ROUTE, () => <Screen />)],
  cards: () => [
    {
      href: ROUTE.href(),
      icon: ICON,
      name: t`Blocks`,
      note: t`Fill the lines`,
      terrain: 'causeway',
    },
  ],
  statistics: [lazy(() => import('./BlocksStats'), 'BlocksStats')],
  async loadRecords() {
    const [{ blocksSchema }, { nameAt }] = await loaded(
      Promise.all([import('../rules/records'), import('../wording')]),
    );
    return { schema: anyGame(blocksSchema), nameAt };
  },
};
