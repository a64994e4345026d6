import { openGameStore } from '../../storage/gameStore';
import { tilesSchema } from '../rules/records';

export const store = openGameStore(tilesSchema);
