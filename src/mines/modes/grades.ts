import type { Phrase } from '../../lib/phrase';
import type { Grade } from '../rules/grade';

/** What every screen calls a grade, whether of a board, a step, a tier or a lesson. */
export const GRADE_NAMES: Record<Grade, Phrase> = {
  single: /*i18n*/ { id: 'grade.single', message: 'One number' },
  subset: /*i18n*/ { id: 'grade.subset', message: 'One inside another' },
  overlap: /*i18n*/ { id: 'grade.overlap', message: 'Numbers that overlap' },
  chain: /*i18n*/ { id: 'grade.chain', message: 'Chains' },
  count: /*i18n*/ { id: 'grade.count', message: 'Counting mines' },
};

export const GRADE_DESCRIPTIONS: Record<Grade, Phrase> = {
  single: /*i18n*/ { id: 'grade.single.is', message: 'One number at a time is enough.' },
  subset: /*i18n*/ {
    id: 'grade.subset.is',
    message: 'One number’s hidden cells all touch another.',
  },
  overlap: /*i18n*/ {
    id: 'grade.overlap.is',
    message: 'Two numbers share some of their hidden cells.',
  },
  chain: /*i18n*/ { id: 'grade.chain.is', message: 'Three or more numbers are needed together.' },
  count: /*i18n*/ { id: 'grade.count.is', message: 'The count of mines left is one more clue.' },
};
