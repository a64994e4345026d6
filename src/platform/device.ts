/** Only Safari, and the other browsers of iOS, have this field. It is true in the installed app. */
const standalone = (): boolean | undefined => (navigator as { standalone?: boolean }).standalone;

export function isInstalled(): boolean {
  return standalone() ?? matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, and is told from one by its touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  if (userAgent.includes('Macintosh')) return maxTouchPoints > 0;
  return /iPhone|iPad/.test(userAgent) || standalone() !== undefined;
}

/** Every browser on iOS is Safari inside, and keeps storage as briefly. */
export function isSafariTab(): boolean {
  const isMacSafari = /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent);
  return (isIos() || isMacSafari) && !isInstalled();
}

/** There, a download saves nothing, or opens a preview with no way back. */
export function canDownload(): boolean {
  return !(isIos() && isInstalled());
}
