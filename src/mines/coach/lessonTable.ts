interface LessonShape {
  /** Part of its address, so it can never change. */
  readonly id: string;
  /** A word a row. A digit is open, `.` is hidden and safe, `*` is a hidden mine, `F` a flagged one. */
  readonly picture: string;
  readonly tasks: readonly {
    /** Finds its instruction in `wording/lessonText.ts`. */
    readonly id: string;
    readonly goal: Goal;
    /** The cells to do it to. */
    readonly cells: string;
    /** The cells that its instruction speaks of. The numbers among them are marked. */
    readonly about: string;
  }[];
}

/** What a task of a lesson or a drill asks for. */
export type Goal = 'dig' | 'flag' | 'chord' | 'guess';

/** In the order of the path. A lesson named for a grade or a pattern is the one that hints link to. */
export const LESSONS = [
  {
    id: 'numbers',
    picture: '00000 01110 01*.. 01..*',
    tasks: [
      { id: 'numbers/1', goal: 'dig', cells: 'D3', about: 'B2 C2' },
      { id: 'numbers/2', goal: 'dig', cells: 'C4', about: 'B3 B2' },
    ],
  },
  {
    id: 'flags',
    picture: '.....* **.*.* 222121 000000',
    tasks: [
      { id: 'flags/1', goal: 'flag', cells: 'A2 B2', about: 'A3' },
      { id: 'flags/2', goal: 'dig', cells: 'C2', about: 'B3' },
      { id: 'flags/3', goal: 'flag', cells: 'D2', about: 'C3' },
    ],
  },
  {
    id: 'chording',
    picture: '....* F1... 111*. 111.. *....',
    tasks: [
      { id: 'chording/1', goal: 'chord', cells: 'B2', about: 'B2' },
      { id: 'chording/2', goal: 'flag', cells: 'D3', about: 'C2' },
      { id: 'chording/3', goal: 'chord', cells: 'C4', about: 'C4' },
    ],
  },
  {
    id: 'corners',
    picture: '11211 1*.*1 2...2 1*.*1',
    tasks: [
      { id: 'corners/1', goal: 'flag', cells: 'B2 D2', about: 'A1 E1' },
      { id: 'corners/2', goal: 'dig', cells: 'C2 B3 D3', about: 'B1 A2 E2' },
    ],
  },
  {
    id: '1-1',
    picture: '..*..... .*..*..* 11111111 00000000',
    tasks: [
      { id: '1-1/1', goal: 'dig', cells: 'C2', about: 'A3 A2 B2 B3' },
      { id: '1-1/2', goal: 'dig', cells: 'F2', about: 'H3 G3' },
    ],
  },
  {
    id: 'subset',
    picture: '*.... *.1*. 11111 00000',
    tasks: [
      { id: 'subset/1', goal: 'dig', cells: 'B1 C1 D1', about: 'C3 B2 D2 C2' },
      { id: 'subset/2', goal: 'flag', cells: 'A1', about: 'A3 A2 B2 B1' },
    ],
  },
  {
    id: '1-2',
    picture: '....*.. *..**.* 1112221 0000000',
    tasks: [
      { id: '1-2/1', goal: 'flag', cells: 'E2', about: 'D3 C3' },
      { id: '1-2/2', goal: 'dig', cells: 'B2', about: 'D3 C3' },
    ],
  },
  {
    id: '1-2-1',
    picture: '..*.. .*.*. 11211 00000',
    tasks: [
      { id: '1-2-1/1', goal: 'flag', cells: 'B2 D2', about: 'B3 C3 D3' },
      { id: '1-2-1/2', goal: 'dig', cells: 'A2 C2 E2', about: 'B3 D3' },
    ],
  },
  {
    id: '1-2-2-1',
    picture: '.*....*. *..**..* 11122111 00000000',
    tasks: [
      { id: '1-2-2-1/1', goal: 'flag', cells: 'D2 E2', about: 'C3 D3 F3 E3' },
      { id: '1-2-2-1/2', goal: 'dig', cells: 'B2 C2 F2 G2', about: 'C3 F3' },
    ],
  },
  {
    id: 'reducing',
    picture: '*.... .*.*. 12321 01F10 01110',
    tasks: [
      { id: 'reducing/1', goal: 'flag', cells: 'B2 D2', about: 'B3 C3 D3' },
      { id: 'reducing/2', goal: 'dig', cells: 'C2', about: 'C3' },
    ],
  },
  {
    id: 'overlap',
    picture: '.*.*. .14*. ...*.',
    tasks: [
      { id: 'overlap/1', goal: 'flag', cells: 'D1 D2 D3', about: 'C2 B2' },
      { id: 'overlap/2', goal: 'dig', cells: 'A1 A2 A3', about: 'C2 B2' },
    ],
  },
  {
    id: 'chain',
    picture: '*...* .*.*. 113.. 001*. 001..',
    tasks: [
      { id: 'chain/1', goal: 'dig', cells: 'A2', about: 'A2 B3 C3 D2 D3 D4 C4' },
      { id: 'chain/2', goal: 'dig', cells: 'D5', about: 'C4 C3 B3' },
    ],
  },
  {
    id: 'count',
    picture: '..100 .*210 12F10 01110',
    tasks: [
      { id: 'count/1', goal: 'dig', cells: 'A1 A2', about: 'C1' },
      { id: 'count/2', goal: 'flag', cells: 'B2', about: 'A3' },
    ],
  },
  {
    id: 'guessing',
    picture: '*..**.. .1...3* .....*. *....*.',
    tasks: [{ id: 'guessing/1', goal: 'guess', cells: 'A1 B1 C1 A2 C2 A3 B3 C3', about: 'F2 B2' }],
  },
] as const satisfies readonly LessonShape[];

export type Lesson = (typeof LESSONS)[number];
export type LessonId = Lesson['id'];
export type TaskId = Lesson['tasks'][number]['id'];
