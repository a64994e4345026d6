import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { BACKUP_FORMAT, MAX_BACKUP_MB } from './format';
import { refusal } from './refusals';

/** A real backup is ten deep. */
const MAX_DEPTH = 32;

/** Refuses deep nesting before a parser can choke on it. Says whether every bracket is closed. */
function checkNesting(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_DEPTH) {
      throw refusal('nestedTooDeeply', { levels: MAX_DEPTH });
    }
  }
  return depth <= 0;
}

async function textOf(file: Blob): Promise<string> {
  try {
    const text = legacyHookDecode(await file.arrayBuffer());
    // A backup is ASCII, which UTF-16 without a mark only spaces out with NULs.
    return text.replaceAll('\0', '').trim();
  } catch {
    throw refusal('unreadableFile');
  }
}

/** Parses what should be a backup, however it was saved, or says why it cannot. */
export async function parseJson(file: Blob): Promise<unknown> {
  if (file.size === 0) throw refusal('emptyFile');
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw refusal('fileTooLarge', { megabytes: MAX_BACKUP_MB });
  }
  // A video that was picked by mistake is turned away without being read.
  if (!/^[{[]/.test(await textOf(file.slice(0, 4096)))) throw refusal('notBackup');

  const text = await textOf(file);
  const isClosed = checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(BACKUP_FORMAT)) throw refusal('notBackup');
    throw refusal(isClosed ? 'invalidJson' : 'backupCutOff');
  }
}
