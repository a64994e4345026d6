import { TERRAINS, type Terrain } from '../../../lib/terrain';
import { LESSONS, type Lesson } from '../../coach/lessonTable';

const LESSONS_IN_PLACE = 4;

/** The lessons pass through the same places as the levels. */
export function lessonTerrain(lesson: Lesson): Terrain {
  return TERRAINS[Math.floor(LESSONS.indexOf(lesson) / LESSONS_IN_PLACE)];
}
