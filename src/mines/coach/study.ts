// The worker's part in hard hints, reviews and lessons. One chunk compresses better than several.
export { analyse, critique } from './analysis';
export { drillFor } from './drills';
export { explain } from './explain';
export { review } from './review';
export { mistakesIn, skillsIn } from './skills';
