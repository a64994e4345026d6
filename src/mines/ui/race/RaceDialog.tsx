import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { sentencesText } from '../../../i18n/intl';
import { linkTo } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import * as icons from '../../../ui/icons';
import { LinkToShare } from '../../../ui/LinkToShare';
import { useLoaded } from '../../../ui/useLoaded';
import { encodeRace, type Race } from '../../formats/raceCode';
import { addressOf } from '../../modes/mode';
import { raceOf } from '../../modes/race';
import { timeOf } from '../../rules/pace';
import { timeText } from '../expert';
import { relaxedPlay } from '../settings';
import { minesStore } from '../store';

export interface Races {
  /** The win to send. */
  readonly gameId: string;
  /** Whether it was itself a friend's race. */
  readonly isReply?: boolean;
  /** The player's best on this board, and how to start a game against its code. */
  readonly best?: { readonly gameId: string; readonly race: (code: string) => void };
}

/** The race of each game, or nothing for one whose moves are not here or cannot be read. */
async function loadRaces(gameIds: readonly (string | undefined)[]): Promise<(Race | undefined)[]> {
  const log = await minesStore.loadResults();
  return Promise.all(
    gameIds.map(async (gameId) => {
      const result = log.find(({ id }) => id === gameId);
      const record = result && (await minesStore.loadReplay(result.id).catch(() => undefined));
      return result && record && raceOf(result, record, log);
    }),
  );
}

export function RaceDialog(props: Races & { readonly onClose: () => void }): JSX.Element | null {
  const { gameId, isReply, best, onClose } = props;
  const loaded = useLoaded(() => loadRaces([gameId, best?.gameId]), []);
  if (!loaded) return null;
  const [race, bestRace] = loaded;
  return (
    <Dialog title={isReply ? t`Send your run back` : t`Race a friend`} onClose={onClose}>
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
      <p>
        {sentencesText([
          t`Or play this level again, against your best of ${time}.`,
          relaxedPlay.value && t`A race is never relaxed, so it can be lost.`,
        ])}
      </p>
      <Button
        label={t`Race your best`}
        icon={icons.play}
        onClick={() => onRace(encodeRace(race))}
      />
    </>
  );
}
