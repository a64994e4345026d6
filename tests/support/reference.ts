import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reference data is not part of the project. SUREFOOT_DATA names the folder that holds it. */
const folder = process.env.SUREFOOT_DATA;

export const NO_REFERENCE = 'Skipped: set SUREFOOT_DATA to the folder of reference data.';
export const hasReference = Boolean(folder);
export const referencePath = (name) => join(folder, name);
export const readReference = (name) => JSON.parse(readFileSync(referencePath(name), 'utf8'));
