import { signal, type ReadonlySignal } from '@preact/signals';

const ratio = signal(devicePixelRatio);
const scale = signal(visualViewport?.scale ?? 1);

/** The screen's pixels to one of the page's. The browser's zoom changes it, as does another monitor. */
export const pixelRatio: ReadonlySignal<number> = ratio;

/** How far the whole page has been enlarged by a pinch, which leaves the ratio as it was. */
export const pageScale: ReadonlySignal<number> = scale;

/** No event tells of a new ratio, but a query for the present one stops matching. */
function watchRatio(): void {
  ratio.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener('change', watchRatio, { once: true });
}

watchRatio();
visualViewport?.addEventListener('resize', () => (scale.value = visualViewport!.scale));
