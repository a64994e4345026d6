import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import type { Session } from '../../session/session';
import type { Zooming } from '../board/Board';
import { Overview } from '../board/Overview';
import styles from './Play.module.css';

const ZOOM_ICON = 'M10.5 4a6.5 6.5 0 1 0 .01 0m5 11.5L21 21M8 10.5h5M10.5 8v5';

interface ZoomButtonProps {
  readonly session: Session;
  readonly zooming: Zooming;
  readonly disabled: boolean;
  /** Makes way for the board, if a sheet has its room. */
  readonly onPress: () => void;
}

/** For a board of small cells. While that is zoomed in, its overview is here, and so covers none. */
export function ZoomButton({
  session,
  zooming,
  disabled,
  onPress,
}: ZoomButtonProps): JSX.Element | null {
  const { camera } = zooming;
  if (!camera.isSmall.value) return null;
  const isClose = camera.isClose.value;
  return (
    <Button
      label={t`Zoom`}
      icon={ZOOM_ICON}
      shape="stack"
      class={styles.zoom}
      pressed={isClose}
      disabled={disabled}
      onClick={() => {
        onPress();
        zooming.flip();
      }}
    >
      {isClose && !disabled && <Overview {...{ session, camera }} />}
    </Button>
  );
}
