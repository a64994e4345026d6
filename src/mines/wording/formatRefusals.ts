export const FORMAT_REFUSALS = {};
