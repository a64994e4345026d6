import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadSpares, type Spare } from '../../storage/backup/spares';
import { Button } from '../../ui/Button';
import fields from '../../ui/fields.module.css';
import { GAMES } from '../games';

interface SpareGamesProps {
  /** The list is read again when this changes. */
  readonly revision: unknown;
  readonly onBringBack: (spare: Spare, name: string) => void;
}

interface NamedSpare {
  readonly spare: Spare;
  /** "Mines, Level 7", "Tiles, 4×4" or "Blocks, Sprint". */
  readonly name: string;
}

async function loadNamedSpares(): Promise<NamedSpare[]> {
  const records = await Promise.all(GAMES.map((game) => game.loadRecords()));
  const schemas = records.map(({ schema }) => schema);
  return (await loadSpares(schemas)).map((spare) => {
    const index = schemas.indexOf(spare.schema);
    const game = GAMES[index].name();
    const detail = records[index].nameAt(spare.address);
    return { spare, name: detail ? t`${game}, ${detail}` : t`${game}, from a link` };
  });
}

function movesIn({ schema, save }: Spare): string {
  const count = schema.moves.count(save);
  return plural(count, { one: '# move', other: '# moves' });
}

/** The games that imports have kept aside. Most players never have one. */
export function SpareGames({ revision, onBringBack }: SpareGamesProps): JSX.Element | null {
  const [spares, setSpares] = useState<NamedSpare[]>([]);
  useEffect(() => void loadNamedSpares().then(setSpares), [revision]);
  if (spares.length === 0) return null;
  return (
    <>
      <div>
        <h3>{t`Spare games`}</h3>
        <small>{t`Kept from an import. Bringing one back swaps it with the game in its place.`}</small>
      </div>
      {spares.map(({ spare, name }) => (
        <div key={spare.key} class={fields.row} role="group" aria-label={name}>
          <div>
            <b>{name}</b>
            <small>{movesIn(spare)}</small>
          </div>
          <Button label={t`Bring back`} onClick={() => onBringBack(spare, name)} />
        </div>
      ))}
    </>
  );
}
