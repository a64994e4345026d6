import type { Task } from './exercise';

export interface Lesson {
  /** Part of its address, so it can never change. */
  readonly id: string;
  readonly title: string;
  /** A word a row. A digit is open, `.` is hidden and safe, `*` is a hidden mine, `F` a flagged one. */
  readonly picture: string;
  /** What to do, to which cells, and what to say. Numbers that the words name are marked. */
  readonly tasks: readonly (readonly [goal: Task['goal'], cells: string, say: string])[];
  /** The thing to remember. */
  readonly moral: string;
}

/** In the order of the path. A lesson named for a grade or a pattern is the one that hints link to. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'numbers',
    title: 'What a number means',
    picture: '00000 01110 01*.. 01..*',
    tasks: [
      [
        'dig',
        'D3',
        'A number counts the mines in the eight cells around it. The 1 at B2 touches only one hidden cell, so that is its mine. The 1 at C2 touches the same mine. Dig its other hidden cell.',
      ],
      [
        'dig',
        'C4',
        'The 1 at B3 also touches the mine that B2 found. Dig the cell that this makes safe.',
      ],
    ],
    moral: 'Once a number has all of its mines, its other neighbours are safe.',
  },
  {
    id: 'flags',
    title: 'Flags',
    picture: '.....* **.*.* 222121 000000',
    tasks: [
      [
        'flag',
        'A2 B2',
        'The 2 at A3 touches only two hidden cells, so both are mines. Flag them: press and hold, right-click, or turn on Flag mode.',
      ],
      ['dig', 'C2', 'Your flags fill the 2 at B3. Dig its other hidden cell.'],
      ['flag', 'D2', 'The 2 at C3 needs one more mine. Flag it.'],
    ],
    moral: 'Flag only what you have proved, and you can trust your flags.',
  },
  {
    id: 'chording',
    title: 'Chording',
    picture: '....* F1... 111*. 111.. *....',
    tasks: [
      [
        'chord',
        'B2',
        'The 1 at B2 has its flag. Tap the number itself to dig all of its other neighbours at once. That is a chord.',
      ],
      ['flag', 'D3', 'The 1 at C2 now touches only one hidden cell. Flag it.'],
      ['chord', 'C4', 'That flag fills the 1 at C4. Chord it.'],
    ],
    moral: 'A chord trusts your flags. If one is wrong, it digs a mine.',
  },
  {
    id: 'corners',
    title: 'Corners',
    picture: '11211 1*.*1 2...2 1*.*1',
    tasks: [
      [
        'flag',
        'B2 D2',
        'A 1 that sits off a corner touches only that corner. Flag the mines of A1 and E1.',
      ],
      [
        'dig',
        'C2 B3 D3',
        'Those corners fill the 1s at B1, A2 and E2. Dig the three cells that they make safe.',
      ],
    ],
    moral: 'On a new board, look at the corners first.',
  },
  {
    id: '1-1',
    title: '1-1 at a wall',
    picture: '..*..... .*..*..* 11111111 00000000',
    tasks: [
      [
        'dig',
        'C2',
        'The 1 at A3 has its mine in A2 or B2. The 1 at B3 touches both, so that mine fills it too. Dig its third cell.',
      ],
      ['dig', 'F2', 'Now start from the other wall, with H3 and G3.'],
    ],
    moral: 'When 1-1 starts at a wall, the third cell is safe.',
  },
  {
    id: 'subset',
    title: 'One inside another',
    picture: '*.... *.1*. 11111 00000',
    tasks: [
      [
        'dig',
        'B1 C1 D1',
        'The 1 at C3 has its mine in B2 or D2. The 1 at C2 touches both. Dig the three cells that it can spare.',
      ],
      [
        'flag',
        'A1',
        'The 1 at A3 allows only one mine in A2 and B2. The 2 at B1 needs another. Flag it.',
      ],
    ],
    moral:
      'When one number’s hidden cells all touch another, subtract. What is left goes in the other cells.',
  },
  {
    id: '1-2',
    title: '1-2',
    picture: '....*.. *..**.* 1112221 0000000',
    tasks: [
      [
        'flag',
        'E2',
        'The 2 at D3 shares two cells with the 1 at C3, so they hold only one of its mines. Flag the other.',
      ],
      [
        'dig',
        'B2',
        'The 2 at D3 has its second mine in those shared cells, and that fills the 1 at C3. Dig the cell that it can spare.',
      ],
    ],
    moral:
      'With 1-2 along a straight edge, there is a mine beyond the 2 and a safe cell beyond the 1.',
  },
  {
    id: '1-2-1',
    title: '1-2-1',
    picture: '..*.. .*.*. 11211 00000',
    tasks: [
      [
        'flag',
        'B2 D2',
        'B3, C3 and D3 make a 1-2 from each side, and each puts a mine beyond the 2. Flag both.',
      ],
      ['dig', 'A2 C2 E2', 'Now B3 and D3 are full. Dig the rest of the row.'],
    ],
    moral: 'In 1-2-1, the mines face the 1s.',
  },
  {
    id: '1-2-2-1',
    title: '1-2-2-1',
    picture: '.*....*. *..**..* 11122111 00000000',
    tasks: [
      ['flag', 'D2 E2', 'C3 and D3 make a 1-2, and so do F3 and E3. Flag the mine beyond each 2.'],
      ['dig', 'B2 C2 F2 G2', 'Now C3 and F3 are full. Dig the four cells that they can spare.'],
    ],
    moral: 'In 1-2-2-1, the mines face the 2s.',
  },
  {
    id: 'reducing',
    title: 'Taking known mines off',
    picture: '*.... .*.*. 12321 01F10 01110',
    tasks: [
      [
        'flag',
        'B2 D2',
        'B3, C3 and D3 read 2-3-2, but each touches the flag. Take one off each, and you know the pattern. Flag its mines.',
      ],
      ['dig', 'C2', 'The 3 at C3 is full. Dig its last cell.'],
    ],
    moral: 'Read a number as the mines it still needs, and old patterns turn up everywhere.',
  },
  {
    id: 'overlap',
    title: 'Any two numbers',
    picture: '.*.*. .14*. ...*.',
    tasks: [
      [
        'flag',
        'D1 D2 D3',
        'The 4 at C2 shares four cells with the 1 at B2, so they hold only one of its mines. Flag the other three.',
      ],
      [
        'dig',
        'A1 A2 A3',
        'The 4 at C2 has its last mine in the shared cells, and that fills the 1 at B2. Dig the cells that only the 1 touches.',
      ],
    ],
    moral: 'Ask how many mines the shared cells can hold, and then where the rest must go.',
  },
  {
    id: 'chain',
    title: 'Chains',
    picture: '*...* .*.*. 113.. 001*. 001..',
    tasks: [
      [
        'dig',
        'A2',
        'Suppose A2 were a mine. The 1 at B3 would be full, so the 3 at C3 would need D2, D3 and D4. That is too many for the 1 at C4. Dig the cell that this rules out.',
      ],
      [
        'dig',
        'D5',
        'Now run it backwards. One cell beside C4, if it were a mine, would make C3 overfill B3. Dig it.',
      ],
    ],
    moral: 'When two numbers are not enough, suppose a mine and follow it until a number breaks.',
  },
  {
    id: 'count',
    title: 'Counting the mines left',
    picture: '..100 .*210 12F10 01110',
    tasks: [
      [
        'dig',
        'A1 A2',
        'Only one mine is left, and the 1 at C1 needs it. Dig the two cells where it cannot be.',
      ],
      ['flag', 'B2', 'Now the 1 at A3 shows where it is. Flag it.'],
    ],
    moral: 'Near the end, the count of mines left is one more clue.',
  },
  {
    id: 'guessing',
    title: 'The best guess',
    picture: '*..**.. .1...3* .....*. *....*.',
    tasks: [
      [
        'guess',
        'A1 B1 C1 A2 C2 A3 B3 C3',
        'A classic game can leave nothing to prove. Then compare chances. F2 has three mines in eight cells, B2 has one in eight, and the last three mines lie among the other ten cells. Tap a cell with the least risk.',
      ],
    ],
    moral: 'Divide the mines by the cells that could hold them, and dig where that is least.',
  },
];
