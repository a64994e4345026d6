/** A phone, a small one, one on its side, a tablet and a desktop. */
export const SCREEN_SIZES = [
  [390, 844],
  [360, 640],
  [844, 390],
  [820, 1180],
  [1280, 800],
];

/** How far the page could be scrolled, across and down. */
export const overflowOf = (page) =>
  page
    .locator('html')
    .evaluate((html) => [
      html.scrollWidth - html.clientWidth,
      html.scrollHeight - html.clientHeight,
    ]);

/** Sets the browser's size of text, in pixels. It is 16 to begin with. */
export async function setTextSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
}
