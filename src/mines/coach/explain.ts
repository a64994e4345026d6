import { distance } from '../rules/field';
import type { Position } from '../rules/position';
import { shownClue, totalIndex } from '../solver/clues';
import { findProof, isLocal, type Proof, type ProofStep } from '../solver/hint/proof';
import { withKnown } from '../solver/hint/remainingClues';
import type { Search } from '../solver/hint/search';
import { learn } from '../solver/hint/step';
import type { Beat } from './beat';
import { explainDeep } from './explainDeep';
import { explainPair } from './explainPair';
import { explainSingle } from './explainSingle';
import type { LessonId } from './lessonTable';
import { patternOf, type Pattern } from './patterns';

export interface ExplainedStep {
  readonly step: ProofStep;
  /** The position as the step finds it, with what earlier steps have settled. */
  readonly position: Position;
  readonly beats: readonly Beat[];
  readonly pattern?: Pattern;
  /** The lesson that teaches it. */
  readonly lesson: LessonId;
}

/** The easiest proof, with the beats of each step. It is empty if there is none. */
export function explain(position: Position, search?: Search): ExplainedStep[] {
  return explainProof(position, findProof(position, search));
}

export function explainProof(start: Position, proof: Proof): ExplainedStep[] {
  let next = start;
  return proof.map((step) => {
    const position = next;
    next = withKnown(position, learn(new Map(), step));
    if (!isLocal(step)) {
      return { step, position, beats: explainDeep(position, step), lesson: step.rule as LessonId };
    }
    if (step.rule === 'single') {
      const beats = explainSingle(position, step, proof.length === 1);
      return { step, position, beats, lesson: lessonOfSingle(position, step) };
    }
    const pattern = patternOf(position, step);
    const lesson = pattern?.name ?? step.rule;
    return { step, position, beats: explainPair(position, step, pattern), pattern, lesson };
  });
}

function lessonOfSingle(position: Position, { clues: [id], safe, mines }: ProofStep): LessonId {
  const shown = shownClue(position, id).mines;
  if (safe.length > 0) return shown > 0 ? 'flags' : 'numbers';
  if (mines.length < shown) return 'reducing';
  const hasCorners = position.grid !== 'hex' && totalIndex(position, id) === undefined;
  return hasCorners && shown === 1 && distance(position, id, mines[0]) > 1 ? 'corners' : 'numbers';
}
