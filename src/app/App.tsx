import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { expertFigures } from '../mines/ui/expert';
import { noAnimations } from '../mines/ui/settings';
import { restoreScroll } from '../platform/places';
import { route } from '../platform/route';
import { animationsOff, reducedMotion } from '../platform/screen';
import { Announcer } from '../ui/announce';
import { HoldRing } from '../ui/HoldRing';
import { FileReady } from '../ui/saveFile';
import { StorageNotice } from './backup/StorageNotice';
import { Boundary } from './Boundary';
import { SafariNotice } from './install/SafariNotice';
import { Screen } from './routes';
import { UpdatePrompt } from './updates/UpdatePrompt';

/** The choice shows only with Expert figures, and so holds only with them. */
function followMotion(): void {
  animationsOff.value = noAnimations.value && expertFigures.value;
  document.documentElement.toggleAttribute('data-still', reducedMotion.value);
}

export function App(): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const path = route.value;

  useLayoutEffect(() => effect(followMotion), []);

  // A new screen is read from its top, as a new page would be, and an old one from where it was.
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
    return restoreScroll();
  }, [path]);

  return (
    <>
      <main key={path} ref={main} tabIndex={-1}>
        <Boundary>
          <Screen path={path} />
        </Boundary>
      </main>
      <UpdatePrompt />
      <StorageNotice />
      <Boundary>
        <SafariNotice />
      </Boundary>
      <FileReady />
      <HoldRing />
      <Announcer />
    </>
  );
}
