export const boardTasks = {};
