const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.0';

export const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 26_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`;
export const MAC = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Safari/605.1.15`;

/** Makes the page Safari's tab, or the app on the home screen. */
export const asSafari = (page, { installed }) =>
  page.addInitScript((standalone) => (navigator.standalone = standalone), installed);

/**
 * Stands in for the share sheet. Each opening fails with the next of `errors`, and then they
 * succeed. Gives a function that lists the files that have left by it.
 */
export async function shareSheet(page, errors = []) {
  await page.addInitScript((names) => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (names.length > 0) throw new DOMException('Refused by the test', names.shift());
      window.shared.push({ name: file.name, type: file.type, text: await file.text() });
    };
  }, errors);
  return () => page.evaluate(() => window.shared);
}
