import * as icons from '../../../ui/icons';
import type { SymbolSet } from '../settings';

export type SymbolName = 'flag' | 'mine' | 'question';

/** Each symbol is a filled shape and a line drawing, on a 24 by 24 grid. */
export const SYMBOLS: Record<
  SymbolSet,
  Record<SymbolName, readonly [shape: string, lines: string]>
> = {
  survey: {
    flag: ['M7.5 3l14.5 5.7L7.5 14.5z', 'M7 2.5v18.5m-3 0h7'],
    mine: ['M12 6a6 6 0 1 0 .01 0', icons.mine],
    question: ['', icons.question],
  },
  garden: {
    flag: ['M6 3.5l3.3 3L12 3l2.7 3.5 3.3-3V8a6 6 0 0 1-12 0z', 'M12 14v6.5c2 0 4-1 5-3.5'],
    mine: ['M3 13a9 9 0 0 1 18 0z', 'M10.5 13 10 20h4l-.5-7'],
    question: ['', 'M12 20v-6c7 0 6-10 0-10-5 0-5 6 0 5.5'],
  },
  shapes: {
    flag: ['M12 3l8 9-8 9-8-9z', ''],
    mine: ['m12 2 2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z', ''],
    question: ['', 'M12 6.5a5.5 5.5 0 1 0 .01 0'],
  },
};
