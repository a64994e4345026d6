import { signal, type ReadonlySignal } from '@preact/signals';
import { readNote, writeNote } from '../../../storage/notes';
import type { Tool } from '../board/intents';

/** A note and no setting, because a backup must not change what a hold does on another device. */
const NOTE = 'mines.tool';

const noted = readNote(NOTE);
const tool = signal<Tool>(noted === 'flag' || noted === 'question' ? noted : 'dig');

/** What a tap does. It outlasts the game, or a tap that was meant to flag would dig. */
export const chosenTool: ReadonlySignal<Tool> = tool;

export function chooseTool(next: Tool): void {
  tool.value = next;
  writeNote(NOTE, next);
}
