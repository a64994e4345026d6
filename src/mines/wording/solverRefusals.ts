export const SOLVER_REFUSALS = {};
