import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Notice } from '../../../ui/Notice';
import { GameView, type GameViewProps } from '../play/GameView';
import { useReferee } from '../puzzle/useReferee';

/** A game in which a dig that is not proven is stopped. That is told in the bar, so no cell moves. */
export function RelaxedView(props: GameViewProps): JSX.Element {
  const referee = useReferee(props.session);
  const { stopped } = referee;
  return (
    <>
      <GameView {...props} referee={referee} />
      {stopped.value && (
        <Notice
          isRemark
          title={t`Not proven`}
          text={t`A mine there fits, as shown.`}
          onDismiss={() => (stopped.value = undefined)}
        />
      )}
    </>
  );
}
