// Reads what the board has painted, which neither roles nor axe can see.

/** Runs in the page. Each cell's colours as `[red, green, blue]`, the commonest first. */
function coloursInPage(cells, margin) {
  const canvas = cells[0].closest('[role=grid]').parentElement.previousElementSibling;
  const whole = canvas.getBoundingClientRect();
  const scale = canvas.width / whole.width;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return cells.map((cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    const [left, top] = [x - whole.x, y - whole.y].map((at) => (at + width * margin) * scale);
    const side = width * (1 - 2 * margin) * scale;
    const { data } = copy.getImageData(...[left, top, side, side].map(Math.round));
    const counts = new Map();
    for (const pixel of new Uint32Array(data.buffer)) {
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
    return [...counts]
      .sort(([, one], [, other]) => other - one)
      .map(([pixel]) => [0, 8, 16].map((shift) => (pixel >> shift) & 255));
  });
}

/** The colours of each of these cells, less a `margin` of its width on every side. */
export const coloursOf = (cells, margin = 0) => cells.evaluateAll(coloursInPage, margin);

/** The commonest colour of one cell. */
export const colourOf = async (cell) => (await coloursOf(cell))[0][0];

/** The ratio that WCAG defines. */
export function contrast(...colours) {
  const linear = (byte) => (byte < 11 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = colours
    .map((colour) => colour.map(linear))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

/** The names of the cells that are painted as pressed, in the light theme. */
export async function pressedCells(page) {
  const cells = page.locator('[role=gridcell][aria-label$=hidden]');
  const names = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(',')[0]));
  const turf = (await coloursOf(cells)).map(([commonest]) => commonest);
  // Against white, turf has about 3, turf under the mouse 1.9, and pressed turf 1.6.
  return names.filter((_, index) => contrast(turf[index], [255, 255, 255]) < 1.75);
}
