import { openGameStore } from '../../storage/gameStore';
import { blocksSchema } from '../rules/records';

export const store = openGameStore(blocksSchema);
