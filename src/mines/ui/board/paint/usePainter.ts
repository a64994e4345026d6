import { computed, effect, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pageScale, pixelRatio } from '../../../../platform/pixelRatio';
import { appHidden } from '../../../../platform/screen';
import { symbolSet } from '../../settings';
import type { Camera } from '../camera';
import type { Looks } from '../looks';
import { createPainter, type Painter } from './painter';
import { readTheme, watchTheme, type Theme } from './theme';

/**
 * Paints on a canvas after each render, and whenever the camera, the theme, the screen or a signal
 * that `readLooks` reads has changed. None of those renders anything.
 */
export function usePainter(
  canvas: RefObject<HTMLCanvasElement | null>,
  camera: Camera,
  readLooks: () => Looks,
): RefObject<Painter | null> {
  const painter = useRef<Painter>(null);
  const theme = useSignal<Theme>();

  useLayoutEffect(() => {
    const element = canvas.current!;
    const created = (painter.current = createPainter(element.getContext('2d')!));
    const repaint = (): void => void (theme.value = readTheme(element, symbolSet.peek()));
    element.addEventListener('contextrestored', repaint);
    // A canvas does not draw its digits again when their typeface arrives.
    const font = '800 1px Besley';
    if (!document.fonts.check(font)) void document.fonts.load(font).then(repaint, repaint);
    const stops = [
      watchTheme(element, repaint),
      symbolSet.subscribe(repaint),
      // Safari may empty a canvas in the background, and has no event that says so.
      appHidden.subscribe((hidden) => hidden || repaint()),
    ];
    return () => {
      for (const stop of stops) stop();
      created.stop();
    };
  }, []);

  useLayoutEffect(() => {
    const looks = computed(readLooks);
    return effect(() => {
      const drawn = camera.drawn.value;
      const view = camera.view.value;
      if (!drawn || !theme.value) return;
      const setting = {
        geometry: drawn.geometry,
        frame: camera.frameSize.value,
        view,
        isZooming: view.cell !== drawn.cell,
        pixelRatio: pixelRatio.value,
        pageScale: pageScale.value,
        theme: theme.value,
      };
      painter.current?.paint(setting, looks.value);
    });
  });
  return painter;
}
