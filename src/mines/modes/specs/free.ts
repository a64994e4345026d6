import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import { checkShape, isPlayable, shapeAt, shapeName, shapePath } from '../freePlay';
import { GRADE_NAMES } from '../grades';
import { newRecord, type ModeSpec } from '../spec';

interface FreeMode {
  readonly type: 'free';
  readonly shape: BoardShape;
  readonly grade?: Grade;
}

const ROUTE = route('/mines/free/:size/:mines/:grade?');

function modeAt(path: string): FreeMode | undefined {
  const parts = ROUTE.match(path);
  const shape = parts && shapeAt(parts);
  const grade = GRADES.find((each) => each === parts?.grade);
  if (!shape || grade !== parts.grade) return undefined;
  return { type: 'free', shape, ...(grade && { grade }) };
}

const addressOf = ({ shape, grade }: FreeMode): string =>
  ROUTE.path({ ...shapePath(shape), grade });

/** A kind is the end of its address. */
const kindOf = (mode: FreeMode): string => addressOf(mode).slice('/mines/'.length);
const modeOf = (kind: string): FreeMode | undefined => modeAt(`/mines/${kind}`);

function nameOf({ shape, grade }: FreeMode): Phrase {
  if (!grade) return shapeName(shape);
  const values = { size: shapeName(shape), grade: GRADE_NAMES[grade] };
  return /*i18n*/ { id: 'free.graded', message: '{size}, {grade}', values };
}

/** A new board of any size that needs no guess. Each chosen grade keeps its own records. */
export const FREE: ModeSpec<FreeMode> = {
  type: 'free',

  modeAt,
  addressOf,
  check: ({ shape }) => checkShape(shape),

  deal: async ({ shape, grade }, dealer) =>
    newRecord(await dealer.ask('freeBoard', { shape, grade, seed: dealer.newSeed() })),
  isFreePlay: true,
  hints: Infinity,

  title: ({ shape }) => shapeName(shape),
  caption: ({ grade }) => (grade ? [GRADE_NAMES[grade]] : []),
  description: ({ grade }) => (grade ? [GRADE_NAMES[grade]] : []),

  kindOf,
  log: {
    isKind(kind) {
      const mode = modeOf(kind);
      return mode !== undefined && isPlayable(mode.shape) && kindOf(mode) === kind;
    },
    groupOf: (kind) => kind,
    groupName: (group) => nameOf(modeOf(group)!),
    records: 'first attempt',
  },
};
