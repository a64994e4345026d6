import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { linkTo } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import * as icons from '../../../ui/icons';
import { LinkToShare } from '../../../ui/LinkToShare';
import { useLoaded } from '../../../ui/useLoaded';
import { encodeRace, type Race } from '../../formats/raceCode';
import { addressOf } from '../../modes/mode';
import { raceOf } from '../../modes/race';
import { timeOf, type Run } from '../../rules/pace';
import { timeText } from '../expert';
import { minesStore } from '../store';

export interface Races {
  /** The win to send. */
  readonly gameId: string;
  /** The friend's run that it was raced against. */
  readonly answers?: Run;
  /** The player's best on this board, and how to start a game against its code. */
  readonly best?: { readonly gameId: string; readonly race: (code: string) => void };
}

/** Gives nothing for a game whose moves are not here, or cannot be read. */
async function loadRace(gameId?: string, answers?: Run): Promise<Race | undefined> {
  if (gameId === undefined) return undefined;
  const [result, record] = await Promise.all([
    minesStore.loadResult(gameId),
    minesStore.loadReplay(gameId),
  ]).catch(() => []);
  return result && record && raceOf(result, record, answers);
}

export function RaceDialog({
  gameId,
  answers,
  best,
  onClose,
}: Races & { readonly onClose: () => void }): JSX.Element | null {
  const loaded = useLoaded(
    () => Promise.all([loadRace(gameId, answers), loadRace(best?.gameId)]),
    [],
  );
  if (!loaded) return null;
  const [race, bestRace] = loaded;
  return (
    <Dialog title={answers ? t`Send your run back` : t`Race a friend`} onClose={onClose}>
      {race ? (
        <RaceLink race={race} />
      ) : (
        <p>{t`Only the result of this game is here. A backup that has its moves would add them.`}</p>
      )}
      {best && bestRace && <RaceBest race={bestRace} onRace={best.race} />}
    </Dialog>
  );
}

function RaceLink({ race }: { readonly race: Race }): JSX.Element {
  const link = linkTo(addressOf({ type: 'race', code: encodeRace(race) }));
  const time = timeText(timeOf(race.run));
  const toBeat = timeText(race.run.against ?? 0);
  const words =
    race.run.against === undefined
      ? t`I cleared this Surefoot board in ${time}. Race me:`
      : t`You took ${toBeat}, and I took ${time}. Here is my run:`;
  return (
    <>
      <p>{t`The link has this board and the pace of your run. It gives no mine away, and none of your digs.`}</p>
      <LinkToShare {...{ link, words }} />
    </>
  );
}

function RaceBest({ race, onRace }: { race: Race; onRace: (code: string) => void }): JSX.Element {
  const time = timeText(timeOf(race.run));
  return (
    <>
      <p>{t`Or play this level again, against your best of ${time}.`}</p>
      <Button
        label={t`Race your best`}
        icon={icons.play}
        onClick={() => onRace(encodeRace(race))}
      />
    </>
  );
}
