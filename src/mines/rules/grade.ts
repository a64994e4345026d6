/** The kinds of reasoning, easiest first. A board's grade is the hardest that it cannot avoid. */
export const GRADES = ['single', 'subset', 'overlap', 'chain', 'count'] as const;

export type Grade = (typeof GRADES)[number];
