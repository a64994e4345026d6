import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLoaded } from '../../../ui/useLoaded';
import { Message } from '../../../ui/Message';
import * as icons from '../../../ui/icons';
import { minesStore } from '../store';
import { Review } from './Review';

interface ReviewScreenProps {
  readonly gameId: string;
  /** Opens on the answer to "Why did I lose?". */
  readonly why?: boolean;
  /** Opens on the proof that bears on this move, counted from 0. */
  readonly move?: number;
}

export function ReviewScreen({ gameId, why, move }: ReviewScreenProps): JSX.Element | null {
  const loaded = useLoaded(
    () => Promise.all([minesStore.loadResult(gameId), minesStore.loadReplay(gameId)]),
    [gameId],
  );
  if (!loaded) return null;
  const [result, record] = loaded;
  if (result && record) {
    const asked = why && result.outcome === 'lost' ? record.moves.length - 1 : move;
    const opensOn = asked !== undefined && asked in record.moves ? asked : undefined;
    return <Review key={`${gameId} ${opensOn}`} {...{ result, record, opensOn }} />;
  }
  if (result) {
    const text = t`Only the result of this game is here. A backup that has its moves would add them.`;
    return <Message title={t`No moves to show`} text={text} icon={icons.review} />;
  }
  return (
    <Message
      title={t`No such game`}
      text={t`This game is not among those finished on this device.`}
      icon={icons.review}
    />
  );
}
