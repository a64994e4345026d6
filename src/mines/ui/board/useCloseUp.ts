import type { Signal } from '@preact/signals';
import { nullable } from 'valibot';
import { useRemembered } from '../../../ui/useRemembered';
import { closeUpSchema, type CloseUp } from './camera';

/** Give this to a game's board, and Back or a reload finds it zoomed in where it was. */
export function useCloseUp(gameId: string): Signal<CloseUp | null> {
  return useRemembered(`closeUp ${gameId}`, nullable(closeUpSchema), null);
}
