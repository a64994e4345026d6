export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches through the DevTools protocol, with any number of fingers, each named by an id. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  let time = null;
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      ...(time === null ? {} : { timestamp: time / 1000 }),
    });
  const place =
    (type) =>
    (point, id = 0) => {
      fingers.set(id, { ...point, id });
      return send(type, [...fingers.values()]);
    };
  const screen = {
    session,
    /** Stamps the events that follow `ms` later, so a busy machine cannot stretch a gesture. */
    advance(ms) {
      time = (time ?? Date.now()) + ms;
    },
    down: place('touchStart'),
    move: place('touchMove'),
    up(id = 0) {
      const finger = fingers.get(id);
      fingers.delete(id);
      return send('touchEnd', [finger]);
    },
    cancel() {
      fingers.clear();
      return send('touchCancel', []);
    },
    /** A touch of 40 ms, which lands `ms` after the last event. */
    async tap(point, ms) {
      screen.advance(ms);
      await screen.down(point);
      screen.advance(40);
      await screen.up();
    },
  };
  return screen;
}
