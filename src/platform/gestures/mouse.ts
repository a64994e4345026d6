import { contactOf, gap, IDLE, SLOP, tapBy } from './contact';
import type { Contact, Input, Move, Outcome, Recogniser } from './contact';

/** As on every desktop Minesweeper: a press follows the pointer, and acts where it is let go. */
export function byMouse<Target>(state: Recogniser<Target>, input: Input<Target>): Outcome<Target> {
  if (input.type === 'down') {
    const contact = contactOf(input, input.time);
    // The right button alone acts as it goes down.
    if (input.button !== 'right') return [only(contact), []];
    return [only({ ...contact, phase: 'spent', canPan: false }), tapBy(contact)];
  }
  if (input.type === 'cancel') return [IDLE, []];
  const [contact] = state.contacts;
  if (input.type === 'tick' || input.id !== contact.id) return [state, []];
  if (input.type === 'move') return moved(contact, input);

  const tap = contact.phase === 'pressing' ? tapBy(contact) : [];
  if (input.type === 'up') return [IDLE, tap];
  if (contact.phase === 'dragging') return [state, []];
  if (input.type === 'split') return [only({ ...contact, phase: 'spent' }), tap];
  return [only({ ...contact, button: 'both', phase: 'pressing', canPan: false }), []];
}

function moved<Target>(contact: Contact<Target>, { point, target }: Move<Target>): Outcome<Target> {
  // A board that moves under a still pointer does not change what it has pressed.
  if (gap(contact.latest, point) === 0) return [only(contact), []];
  if (!contact.canPan) return [only({ ...contact, latest: point, target }), []];
  // The middle button chords for as long as it stays on its cell.
  const isChord = contact.button === 'both' && target !== undefined && target === contact.target;
  if (contact.phase !== 'dragging' && (isChord || gap(contact.point, point) <= SLOP)) {
    return [only({ ...contact, latest: point }), []];
  }
  return [
    only({ ...contact, point, latest: point, phase: 'dragging' }),
    [{ type: 'drag', from: contact.point, to: point, scale: 1 }],
  ];
}

function only<Target>(contact: Contact<Target>): Recogniser<Target> {
  return { ...IDLE, contacts: [contact] };
}
