import { t } from '@lingui/core/macro';
import { anyGame } from '../../../storage/backup/format';
import { openGameStore, type GameStore } from '../../../storage/gameStore';
import type { GameRecords } from '../../../ui/gameEntry';
import type { Replay, Result } from '../../rush/records';
import type { Run } from '../../rush/run';
import { rushSchema } from '../../rush/schema';
import type { Summary } from '../../rush/summary';

export const rushRecords: GameRecords = {
  schema: anyGame(rushSchema),
  nameAt: () => t`a run under way`,
};

/** Opened on first use, since this file's chunk also loads for screens that have no need of it. */
export function rushStore(): GameStore<Result, Replay, Run, Summary> {
  return openGameStore(rushSchema);
}
