import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MODE_IDS, MODES } from '../../blocks/rules/modes';
import { counted } from '../../lib/format';
import { modeAt } from '../../mines/modes/mode';
import { titleOf } from '../../mines/modes/terms';
import { today } from '../../platform/today';
import { loadSpares, type Spare } from '../../storage/backup/spares';
import { Button } from '../../ui/Button';
import fields from '../../ui/fields.module.css';
import { gameName, GAMES } from './actions';

interface SpareGamesProps {
  /** The list is read again when this changes. */
  readonly revision: unknown;
  readonly onBringBack: (spare: Spare, name: string) => void;
}

/** "Mines, Level 7", "Tiles, 4×4" or "Blocks, Sprint". */
function nameOf({ schema, address }: Spare): string {
  const mines = modeAt(address, today.value);
  const side = /^\/tiles\/(\d)$/.exec(address)?.[1];
  const blocks = MODE_IDS.find((id) => id === address);
  const detail = mines ? titleOf(mines) : blocks ? MODES[blocks].name : side && `${side}×${side}`;
  return `${gameName(schema.game)}, ${detail ?? 'from a link'}`;
}

/** The games that imports have kept aside. Most players never have one. */
export function SpareGames({ revision, onBringBack }: SpareGamesProps): JSX.Element | null {
  const [spares, setSpares] = useState<Spare[]>([]);
  useEffect(() => void loadSpares(GAMES).then(setSpares), [revision]);
  if (spares.length === 0) return null;
  return (
    <>
      <div>
        <h3>Spare games</h3>
        <small>Kept from an import. Bringing one back swaps it with the game in its place.</small>
      </div>
      {spares.map((spare) => (
        <div key={spare.key} class={fields.row} role="group" aria-label={nameOf(spare)}>
          <div>
            <b>{nameOf(spare)}</b>
            <small>{counted(spare.schema.moves.count(spare.save), 'move')}</small>
          </div>
          <Button label="Bring back" onClick={() => onBringBack(spare, nameOf(spare))} />
        </div>
      ))}
    </>
  );
}
