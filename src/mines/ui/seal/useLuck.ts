import { useEffect, useState } from 'preact/hooks';
import { judgedResult } from '../../modes/finish';
import { awaitsFindings, type Result } from '../../modes/records';
import type { Session } from '../../session/session';
import { askWorker } from '../askWorker';
import { minesStore } from '../store';

export interface Luck {
  /** With its findings, once they are known. */
  readonly result: Result;
  /** The moves that were not proven, once they have been judged. */
  readonly lucky?: readonly number[];
}

/** Has a finished game's digs judged, if `isWanted`, and gives the log what a win awaits. */
export function useLuck(session: Session, result: Result, isWanted: boolean): Luck {
  const [luck, setLuck] = useState<Luck>({ result });
  useEffect(() => {
    if (!isWanted || !session.hasMoves.peek()) return;
    const { record } = session.save.peek();
    askWorker('luck', record).then(
      (lucky) => {
        const judged = awaitsFindings(result) ? judgedResult(result, record, lucky) : result;
        if (judged !== result) void minesStore.addFindings([judged]);
        setLuck({ result: judged, lucky });
      },
      // It is then judged with the stored wins.
      () => {},
    );
  }, [result]);
  return luck;
}
