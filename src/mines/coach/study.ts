// The worker's part in reviews, lessons and analysis. One chunk compresses better than several.
export { analyse, critique } from './analysis';
export { drillFor } from './drills';
export { review } from './review';
export { mistakesIn, skillsIn } from './skills';
