import { openGameStore } from '../../storage/gameStore';
import { blocksSchema } from '../rules/records';

/** Each mode keeps its own game in progress, with the mode's id as its address. */
export const store = openGameStore(blocksSchema);
