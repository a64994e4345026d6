import { t } from '@lingui/core/macro';
import { anyGame } from '../../storage/backup/format';
import { screenAt, type GameEntry } from '../../ui/gameEntry';
import { lazy, loaded } from '../../ui/lazy';
import { BLOCKS_ROUTES as ROUTES } from '../routes';

const Screen = lazy(() => import('./BlocksScreen'), 'BlocksScreen');
const ToMode = lazy(() => import('./BlocksScreen'), 'ToMode');

const TERRAIN = 'causeway';
const ICON = 'M3 12h18v6H3zm6 6V6h6v12';

export const BLOCKS: GameEntry = {
  id: 'blocks',
  name: () => t`Blocks`,
  screens: [
    screenAt(ROUTES.game, () => <Screen />),
    screenAt(ROUTES.mode, ({ mode }) => <ToMode mode={mode} />),
  ],
  offerAt: (mode) => ({
    path: ROUTES.mode.path({ mode }),
    title: t`Blocks`,
    lines: [t`Fill the lines`],
    terrain: TERRAIN,
  }),
  doors: () => [{ href: ROUTES.game.href(), icon: ICON, name: t`Blocks`, terrain: TERRAIN }],
  statistics: [lazy(() => import('./BlocksStats'), 'BlocksStats')],
  async loadRecords() {
    const [{ blocksSchema }, { nameAt }] = await loaded(
      Promise.all([import('../rules/records'), import('../wording')]),
    );
    return { schema: anyGame(blocksSchema), nameAt };
  },
};
