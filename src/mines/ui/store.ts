import { openGameStore } from '../../storage/gameStore';
import { minesSchema } from '../modes/schema';

export const minesStore = openGameStore(minesSchema);
