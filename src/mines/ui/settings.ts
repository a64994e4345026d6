import * as v from 'valibot';
import { preference } from '../../storage/preference';

export const SYMBOL_SETS = ['survey', 'garden', 'shapes'] as const;

export type SymbolSet = (typeof SYMBOL_SETS)[number];

export const symbolSet = preference('mines.symbols', v.picklist(SYMBOL_SETS), 'survey');
export const lockDirection = preference('mines.lockDirection', v.boolean(), false);
export const catchNearMisses = preference('mines.nearMisses', v.boolean(), true);
export const dimFinished = preference('mines.dimFinished', v.boolean(), false);
export const showNeeds = preference('mines.showNeeds', v.boolean(), false);
export const showFlagTotal = preference('mines.showFlagTotal', v.boolean(), false);
export const questionMarks = preference('mines.questionMarks', v.boolean(), false);
export const flagByChord = preference('mines.flagByChord', v.boolean(), false);
export const winByFlags = preference('mines.winByFlags', v.boolean(), false);
export const relaxedPlay = preference('mines.relaxed', v.boolean(), false);
/** Null until the player has chosen. Read it through `expertFigures`. */
export const expertChoice = preference('mines.expert', v.nullable(v.boolean()), null);
export const noAnimations = preference('mines.noAnimations', v.boolean(), false);
