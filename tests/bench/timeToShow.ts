/**
 * Opens `url` in a page that has not been used, and gives the milliseconds from the start of
 * navigation to the first frame that has `selector` in it. The page times itself.
 */
export async function timeToShow(page, url, selector) {
  await page.addInitScript((wanted) => {
    window.shownAt = new Promise((resolve) => {
      const look = () =>
        document.querySelector(wanted) ? resolve(performance.now()) : requestAnimationFrame(look);
      look();
    });
  }, selector);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => window.shownAt);
}
