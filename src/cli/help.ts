import { REGIONS, STRENGTHS, TRAIL_LENGTH } from '../mines/puzzles/regions';
import { GRADES } from '../mines/rules/grade';

export const HELP = `Surefoot: Minesweeper that never makes you guess.

surefoot [--port N] [--host H]
  Serves the app and prints its address.
  --port N   4173 unless given; 0 takes any free port
  --host H   127.0.0.1 unless given; 0.0.0.0 lets other devices in, and shows
             the address for a phone as a QR code

surefoot generate WIDTHxHEIGHT/MINES [--count N] [--seed S] [--grade G]
  Makes boards that need no guess, from 5x5 to 100x100, as in: generate 30x16/99
  Prints {rows, start, bbbv, grade} for each.
  --count N  how many boards; 1 unless given
  --seed S   a whole number; the same seed gives the same boards
  --grade G  exactly this grade: ${GRADES.join(', ')}

surefoot puzzle ID... [--count N] [--seed S] [--strength T]
  Prints {id, grade, stickingPoints, grid, rows, open, blank, totals} for each.
  An ID is trail/1 to trail/${TRAIL_LENGTH}, a date such as daily/2027-01-04, or a region:
  ${REGIONS.join(', ')}.
  A region gives endless puzzles, and the options apply to those alone.
  --count N     how many of each region; 1 unless given
  --seed S      a whole number; the same seed gives the same puzzles
  --strength T  ${STRENGTHS.join(', ')}; steady unless given

surefoot analyze FILE...
  Reads a board (text grid, Tatham ID or save file, MBF, PTTACG link, Surefoot
  link, or this command's own output) or a .mine position from each file.
  A FILE of - is the standard input.
  Prints {rows, start, bbbv, openings, grade} for a board,
  and {probabilities, hint} for a position.

surefoot --help, surefoot --version

Output is one JSON object a line. A cell is [x, y], counted from 0 at top left.`;
