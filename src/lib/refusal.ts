/** An error that is no bug: its message is one plain sentence, written for the player to read. */
export class Refusal extends Error {
  override name = 'Refusal';
}
