import { t } from '@lingui/core/macro';
import type { LessonId, TaskId } from '../coach/lessonTable';

export const LESSON_TITLES: Record<LessonId, () => string> = {
  numbers: () => t({ message: 'What a number means', context: 'lesson title' }),
  flags: () => t({ message: 'Flags', context: 'lesson title' }),
  chording: () => t({ message: 'Chording', context: 'lesson title' }),
  corners: () => t({ message: 'Corners', context: 'lesson title' }),
  '1-1': () => t({ message: '1-1 at a wall', context: 'lesson title' }),
  subset: () => t({ message: 'One inside another', context: 'lesson title' }),
  '1-2': () => t({ message: '1-2', context: 'lesson title' }),
  '1-2-1': () => t({ message: '1-2-1', context: 'lesson title' }),
  '1-2-2-1': () => t({ message: '1-2-2-1', context: 'lesson title' }),
  reducing: () => t({ message: 'Taking known mines off', context: 'lesson title' }),
  overlap: () => t({ message: 'Any two numbers', context: 'lesson title' }),
  chain: () => t({ message: 'Chains', context: 'lesson title' }),
  count: () => t({ message: 'Counting the mines left', context: 'lesson title' }),
  guessing: () => t({ message: 'The best guess', context: 'lesson title' }),
};

/** A lesson's board is never turned, so its cells keep the names that they have here. */
export const LESSON_TASKS: Record<TaskId, () => string> = {
  'numbers/1': () =>
    t`A number counts the mines in the eight cells around it. The 1 at B2 touches only one hidden cell, so that is its mine. The 1 at C2 touches the same mine. Dig its other hidden cell.`,
  'numbers/2': () =>
    t`The 1 at B3 also touches the mine that B2 found. Dig the cell that this makes safe.`,
  'flags/1': () =>
    t`The 2 at A3 touches only two hidden cells, so both are mines. Flag them: press and hold, right-click, or turn on Flag mode.`,
  'flags/2': () => t`Your flags fill the 2 at B3. Dig its other hidden cell.`,
  'flags/3': () => t`The 2 at C3 needs one more mine. Flag it.`,
  'chording/1': () =>
    t`The 1 at B2 has its flag. Tap the number itself to dig all of its other neighbours at once. That is a chord.`,
  'chording/2': () => t`The 1 at C2 now touches only one hidden cell. Flag it.`,
  'chording/3': () => t`That flag fills the 1 at C4. Chord it.`,
  'corners/1': () =>
    t`A 1 that sits off a corner touches only that corner. Flag the mines of A1 and E1.`,
  'corners/2': () =>
    t`Those corners fill the 1s at B1, A2 and E2. Dig the three cells that they make safe.`,
  '1-1/1': () =>
    t`The 1 at A3 has its mine in A2 or B2. The 1 at B3 touches both, so that mine fills it too. Dig its third cell.`,
  '1-1/2': () => t`Now start from the other wall, with H3 and G3.`,
  'subset/1': () =>
    t`The 1 at C3 has its mine in B2 or D2. The 1 at C2 touches both. Dig the three cells that it can spare.`,
  'subset/2': () =>
    t`The 1 at A3 allows only one mine in A2 and B2. The 2 at B1 needs another. Flag it.`,
  '1-2/1': () =>
    t`The 2 at D3 shares two cells with the 1 at C3, so they hold only one of its mines. Flag the other.`,
  '1-2/2': () =>
    t`The 2 at D3 has its second mine in those shared cells, and that fills the 1 at C3. Dig the cell that it can spare.`,
  '1-2-1/1': () =>
    t`B3, C3 and D3 make a 1-2 from each side, and each puts a mine beyond the 2. Flag both.`,
  '1-2-1/2': () => t`Now B3 and D3 are full. Dig the rest of the row.`,
  '1-2-2-1/1': () => t`C3 and D3 make a 1-2, and so do F3 and E3. Flag the mine beyond each 2.`,
  '1-2-2-1/2': () => t`Now C3 and F3 are full. Dig the four cells that they can spare.`,
  'reducing/1': () =>
    t`B3, C3 and D3 read 2-3-2, but each touches the flag. Take one off each, and you know the pattern. Flag its mines.`,
  'reducing/2': () => t`The 3 at C3 is full. Dig its last cell.`,
  'overlap/1': () =>
    t`The 4 at C2 shares four cells with the 1 at B2, so they hold only one of its mines. Flag the other three.`,
  'overlap/2': () =>
    t`The 4 at C2 has its last mine in the shared cells, and that fills the 1 at B2. Dig the cells that only the 1 touches.`,
  'chain/1': () =>
    t`Suppose A2 were a mine. The 1 at B3 would be full, so the 3 at C3 would need D2, D3 and D4. That is too many for the 1 at C4. Dig the cell that this rules out.`,
  'chain/2': () =>
    t`Now run it backwards. One cell beside C4, if it were a mine, would make C3 overfill B3. Dig it.`,
  'count/1': () =>
    t`Only one mine is left, and the 1 at C1 needs it. Dig the two cells where it cannot be.`,
  'count/2': () => t`Now the 1 at A3 shows where it is. Flag it.`,
  'guessing/1': () =>
    t`A classic game can leave nothing to prove. Then compare chances. F2 has three mines in eight cells, B2 has one in eight, and the last three mines lie among the other ten cells. Tap a cell with the least risk.`,
};

/** The thing to remember from each lesson. */
export const LESSON_MORALS: Record<LessonId, () => string> = {
  numbers: () => t`Once a number has all of its mines, its other neighbours are safe.`,
  flags: () => t`Flag only what you have proved, and you can trust your flags.`,
  chording: () => t`A chord trusts your flags. If one is wrong, it digs a mine.`,
  corners: () => t`On a new board, look at the corners first.`,
  '1-1': () => t`When 1-1 starts at a wall, the third cell is safe.`,
  subset: () =>
    t`When one number’s hidden cells all touch another, subtract. What is left goes in the other cells.`,
  '1-2': () =>
    t`With 1-2 along a straight edge, there is a mine beyond the 2 and a safe cell beyond the 1.`,
  '1-2-1': () => t`In 1-2-1, the mines face the 1s.`,
  '1-2-2-1': () => t`In 1-2-2-1, the mines face the 2s.`,
  reducing: () =>
    t`Read a number as the mines it still needs, and old patterns turn up everywhere.`,
  overlap: () => t`Ask how many mines the shared cells can hold, and then where the rest must go.`,
  chain: () =>
    t`When two numbers are not enough, suppose a mine and follow it until a number breaks.`,
  count: () => t`Near the end, the count of mines left is one more clue.`,
  guessing: () =>
    t`Divide the mines by the cells that could hold them, and dig where that is least.`,
};
