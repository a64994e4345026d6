import { useMemo } from 'preact/hooks';
import { puzzlesUnderWay } from '../../modes/specs/trail';
import { minesStore } from '../store';
import { journeyOf, type Leg } from './journey';

export function useJourney(): readonly Leg[] {
  const [progress, saves] = [minesStore.summary.value, minesStore.saves.value];
  return useMemo(() => journeyOf(progress, puzzlesUnderWay(saves)), [progress, saves]);
}
