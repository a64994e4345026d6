/** What the board feels like. `ready` is a hold that will dig when the finger lifts. */
export const VIBRATIONS = {
  ready: [12],
  flag: [25],
  unflag: [12, 50, 12],
  stop: [20, 90, 20],
  mine: [140, 50, 70],
};
