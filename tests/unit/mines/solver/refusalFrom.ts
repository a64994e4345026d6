import { Refusal } from '../../../../src/lib/refusal';
import { refusalText } from '../../../../src/mines/wording/refusals';

/** The code, the values and the English of the refusal that `attempt` throws. */
export function refusalFrom(attempt, kind = Refusal) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof kind)) throw error;
    return { code: error.code, values: error.values, text: refusalText(error) };
  }
  throw new Error('Nothing was refused.');
}
