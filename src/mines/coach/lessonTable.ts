/** What a task of a lesson or a drill asks for, in the order in which a spot asks. */
export const GOALS = ['flag', 'dig', 'chord', 'guess'] as const;

export type Goal = (typeof GOALS)[number];

/** A place where a lesson's idea applies: the numbers to read, and the cells for each goal. */
export type Spot = { readonly clues: string } & { readonly [Each in Goal]?: string };

interface LessonShape {
  /** Part of its address, so it can never change. */
  readonly id: string;
  /** A word a row. A digit is open, `.` is hidden and safe, `*` is a hidden mine, `F` a flagged one. */
  readonly picture: string;
  /** The first is demonstrated, and the player works out the rest. */
  readonly spots: readonly Spot[];
}

/** In the order of the path. A lesson named for a grade or a pattern is the one that hints link to. */
export const LESSONS = [
  {
    id: 'numbers',
    picture: '0000000 0111000 01*1000 0112221 0001**.',
    spots: [
      { clues: 'C2', flag: 'C3' },
      { clues: 'E4', flag: 'E5 F5' },
    ],
  },
  {
    id: 'flags',
    picture: '*.10000 .F10000 1110000 0001221 0001FF.',
    spots: [
      { clues: 'C1', dig: 'B1' },
      { clues: 'F4', dig: 'G5' },
    ],
  },
  {
    id: 'chording',
    picture: '..... *...* .F111 11100 00000',
    spots: [
      { clues: 'C3', chord: 'C3' },
      { clues: 'D3', flag: 'E2' },
      { clues: 'D2', chord: 'D2' },
    ],
  },
  {
    id: 'corners',
    picture: '*.10000 .*10000 1110111 00001*. 00001.*',
    spots: [
      { clues: 'C3', flag: 'B2' },
      { clues: 'E3', flag: 'F4' },
    ],
  },
  {
    id: 'reducing',
    picture: '112*. 1F211 22100 *1000',
    spots: [
      { clues: 'C1', flag: 'D1' },
      { clues: 'A3', flag: 'A4' },
    ],
  },
  {
    id: 'subset',
    picture: '.111. .*1.* 11111 00000',
    spots: [
      { clues: 'A3 B1', dig: 'A1' },
      { clues: 'D3 D1', dig: 'E1' },
    ],
  },
  {
    id: '1-1',
    picture: '..*..... .*..*..* 11111111 00000000',
    spots: [
      { clues: 'A3 B3', dig: 'C2' },
      { clues: 'G3 H3', dig: 'F2' },
    ],
  },
  {
    id: 'overlap',
    picture: '.*1000 *.1011 *4113* **..** ...**.',
    spots: [
      { clues: 'D3 E3', flag: 'F3 F4', dig: 'C4' },
      { clues: 'B3 C3', flag: 'A2 A3 A4', dig: 'D4' },
    ],
  },
  {
    id: '1-2',
    picture: '*..*.. .**..* .2211. .1001. *2001* *2112. ...*..',
    spots: [
      { clues: 'C3 D3', flag: 'B2', dig: 'E2' },
      { clues: 'B4 B5', flag: 'A6', dig: 'A3' },
    ],
  },
  {
    id: '1-2-1',
    picture: '..*.*.. .11212. .10001* *10002. .10001* .21112. *.*..*.',
    spots: [
      { clues: 'C2 D2 E2', flag: 'C1 E1' },
      { clues: 'F3 F4 F5', flag: 'G3 G5' },
    ],
  },
  {
    id: '1-2-2-1',
    picture: '.*....*. ...**..* .112212* *100002. .112212* ...**..*',
    spots: [
      { clues: 'C3 D3 E3 F3', flag: 'D2 E2' },
      { clues: 'C5 D5 E5 F5', flag: 'D6 E6' },
    ],
  },
  {
    id: 'chain',
    picture: '*.*..* *3112. .1001* .1113. *..*.*',
    spots: [
      { clues: 'B2 C2 B3', dig: 'D1' },
      { clues: 'E3 D4 E4', dig: 'F2' },
    ],
  },
  {
    id: 'count',
    picture: '..100 .*210 12F10 01110',
    spots: [{ clues: 'C1', dig: 'A1 A2' }],
  },
  {
    id: 'guessing',
    picture: '001F. 0023. 112F* .*2.*',
    spots: [{ clues: 'A3 D2', guess: 'E1 E2 E3' }],
  },
] as const satisfies readonly LessonShape[];

export type Lesson = (typeof LESSONS)[number];
export type LessonId = Lesson['id'];
