import type { GameSchema } from '../../lib/gameSchema';
import type { GameRecord } from '../rules/move';
import type { Progress } from './progress';
import type { Result, Save } from './records';

/** The version of the records. See docs/storage.md before raising it. */
export const VERSION = 1;

/** There is no version before the first. */
export const upgrade: GameSchema<Result, GameRecord, Save, Progress>['upgrade'] = undefined;
