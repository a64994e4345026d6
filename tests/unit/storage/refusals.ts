import { wordRefusal } from '../../../src/i18n/wording';
import { REFUSALS } from '../../../src/app/backup/failureText';

/** The code, values and English of the refusal that a promise ends in. */
export async function refusalIn(promise) {
  const error = await promise.then(
    () => new Error('It was not refused.'),
    (error) => error,
  );
  // Each tab has a `Refusal` class of its own, so `instanceof` cannot tell.
  if (error.name !== 'Refusal') throw error;
  return { code: error.code, values: error.values, text: wordRefusal(error, REFUSALS) };
}
