export const MODE_REFUSALS = {};
