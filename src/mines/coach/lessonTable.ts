interface LessonShape {
  /** Part of its address, so it can never change. */
  readonly id: string;
  /** A word a row. A digit is open, `.` is hidden and safe, `*` is a hidden mine, `F` a flagged one. */
  readonly picture: string;
  readonly tasks: readonly {
    readonly goal: Goal;
    /** The cells to do it to. */
    readonly cells: string;
    /** The id of each sentence in `wording/lessonText.ts`, and the cells that it speaks of. */
    readonly sentences: Readonly<Record<string, string>>;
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
      {
        goal: 'dig',
        cells: 'D3',
        sentences: { 'numbers/1a': '', 'numbers/1b': 'B2', 'numbers/1c': 'C2', 'numbers/1d': '' },
      },
      { goal: 'dig', cells: 'C4', sentences: { 'numbers/2a': 'B3 B2', 'numbers/2b': '' } },
    ],
  },
  {
    id: 'flags',
    picture: '.....* **.*.* 222121 000000',
    tasks: [
      { goal: 'flag', cells: 'A2 B2', sentences: { 'flags/1a': 'A3', 'flags/1b': '' } },
      { goal: 'dig', cells: 'C2', sentences: { 'flags/2a': 'B3', 'flags/2b': '' } },
      { goal: 'flag', cells: 'D2', sentences: { 'flags/3a': 'C3', 'flags/3b': '' } },
    ],
  },
  {
    id: 'chording',
    picture: '....* F1... 111*. 111.. *....',
    tasks: [
      {
        goal: 'chord',
        cells: 'B2',
        sentences: { 'chording/1a': 'B2', 'chording/1b': '', 'chording/1c': '' },
      },
      { goal: 'flag', cells: 'D3', sentences: { 'chording/2a': 'C2', 'chording/2b': '' } },
      { goal: 'chord', cells: 'C4', sentences: { 'chording/3a': 'C4', 'chording/3b': '' } },
    ],
  },
  {
    id: 'corners',
    picture: '11211 1*.*1 2...2 1*.*1',
    tasks: [
      { goal: 'flag', cells: 'B2 D2', sentences: { 'corners/1a': '', 'corners/1b': 'A1 E1' } },
      { goal: 'dig', cells: 'C2 B3 D3', sentences: { 'corners/2a': 'B1 A2 E2', 'corners/2b': '' } },
    ],
  },
  {
    id: '1-1',
    picture: '..*..... .*..*..* 11111111 00000000',
    tasks: [
      {
        goal: 'dig',
        cells: 'C2',
        sentences: { '1-1/1a': 'A3 A2 B2', '1-1/1b': 'B3', '1-1/1c': '' },
      },
      { goal: 'dig', cells: 'F2', sentences: { '1-1/2a': 'H3 G3' } },
    ],
  },
  {
    id: 'subset',
    picture: '*.... *.1*. 11111 00000',
    tasks: [
      {
        goal: 'dig',
        cells: 'B1 C1 D1',
        sentences: { 'subset/1a': 'C3 B2 D2', 'subset/1b': 'C2', 'subset/1c': '' },
      },
      {
        goal: 'flag',
        cells: 'A1',
        sentences: { 'subset/2a': 'A3 A2 B2', 'subset/2b': 'B1', 'subset/2c': '' },
      },
    ],
  },
  {
    id: '1-2',
    picture: '....*.. *..**.* 1112221 0000000',
    tasks: [
      { goal: 'flag', cells: 'E2', sentences: { '1-2/1a': 'D3 C3', '1-2/1b': '' } },
      { goal: 'dig', cells: 'B2', sentences: { '1-2/2a': 'D3 C3', '1-2/2b': '' } },
    ],
  },
  {
    id: '1-2-1',
    picture: '..*.. .*.*. 11211 00000',
    tasks: [
      { goal: 'flag', cells: 'B2 D2', sentences: { '1-2-1/1a': 'B3 C3 D3', '1-2-1/1b': '' } },
      { goal: 'dig', cells: 'A2 C2 E2', sentences: { '1-2-1/2a': 'B3 D3', '1-2-1/2b': '' } },
    ],
  },
  {
    id: '1-2-2-1',
    picture: '.*....*. *..**..* 11122111 00000000',
    tasks: [
      {
        goal: 'flag',
        cells: 'D2 E2',
        sentences: { '1-2-2-1/1a': 'C3 D3 F3 E3', '1-2-2-1/1b': '' },
      },
      { goal: 'dig', cells: 'B2 C2 F2 G2', sentences: { '1-2-2-1/2a': 'C3 F3', '1-2-2-1/2b': '' } },
    ],
  },
  {
    id: 'reducing',
    picture: '*.... .*.*. 12321 01F10 01110',
    tasks: [
      {
        goal: 'flag',
        cells: 'B2 D2',
        sentences: { 'reducing/1a': 'B3 C3 D3', 'reducing/1b': '', 'reducing/1c': '' },
      },
      { goal: 'dig', cells: 'C2', sentences: { 'reducing/2a': 'C3', 'reducing/2b': '' } },
    ],
  },
  {
    id: 'overlap',
    picture: '.*.*. .14*. ...*.',
    tasks: [
      { goal: 'flag', cells: 'D1 D2 D3', sentences: { 'overlap/1a': 'C2 B2', 'overlap/1b': '' } },
      { goal: 'dig', cells: 'A1 A2 A3', sentences: { 'overlap/2a': 'C2 B2', 'overlap/2b': '' } },
    ],
  },
  {
    id: 'chain',
    picture: '*...* .*.*. 113.. 001*. 001..',
    tasks: [
      {
        goal: 'dig',
        cells: 'A2',
        sentences: {
          'chain/1a': 'A2',
          'chain/1b': 'B3 C3 D2 D3 D4',
          'chain/1c': 'C4',
          'chain/1d': '',
        },
      },
      {
        goal: 'dig',
        cells: 'D5',
        sentences: { 'chain/2a': '', 'chain/2b': 'C4 C3 B3', 'chain/2c': '' },
      },
    ],
  },
  {
    id: 'count',
    picture: '..100 .*210 12F10 01110',
    tasks: [
      { goal: 'dig', cells: 'A1 A2', sentences: { 'count/1a': 'C1', 'count/1b': '' } },
      { goal: 'flag', cells: 'B2', sentences: { 'count/2a': 'A3', 'count/2b': '' } },
    ],
  },
  {
    id: 'guessing',
    picture: '*..**.. .1...3* .....*. *....*.',
    tasks: [
      {
        goal: 'guess',
        cells: 'A1 B1 C1 A2 C2 A3 B3 C3',
        sentences: {
          'guessing/1a': '',
          'guessing/1b': '',
          'guessing/1c': 'F2 B2',
          'guessing/1d': '',
        },
      },
    ],
  },
] as const satisfies readonly LessonShape[];

export type Lesson = (typeof LESSONS)[number];
export type LessonId = Lesson['id'];

type SentenceIdsOf<Task> = Task extends { sentences: infer Sentences } ? keyof Sentences : never;

export type LessonSentenceId = SentenceIdsOf<Lesson['tasks'][number]>;
