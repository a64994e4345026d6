import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { go } from '../../../platform/route';
import { Aside } from '../../../ui/Aside';
import { Button } from '../../../ui/Button';
import { Choice, type Option } from '../../../ui/fields';
import { Fold } from '../../../ui/Fold';
import * as icons from '../../../ui/icons';
import { Page } from '../../../ui/Page';
import page from '../../../ui/Page.module.css';
import { useRemembered } from '../../../ui/useRemembered';
import { withDensity, type Density } from '../../modes/fitScreen';
import { faultsOf, PRESETS, sizeName } from '../../modes/freePlay';
import { GRADE_DESCRIPTIONS, GRADE_NAMES } from '../../modes/grades';
import { addressOf, specOf, type Mode } from '../../modes/mode';
import { bestTimeOf } from '../../modes/progress';
import { MINES_ROUTES } from '../../routes';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import { obstacleTo } from '../../solver/generator/refusals';
import { refusalText } from '../../wording/refusals';
import { timeText } from '../expert';
import { minesStore } from '../store';
import { choiceSchema, densitySchema, FIT, lastChoice } from './choice';
import { CustomSize, hasSoundSize } from './CustomSize';
import styles from './FreePlay.module.css';
import { PlaceChoice } from './PlaceChoice';
import { useFirstBoard } from './useFirstBoard';
import { keepSize, useFittedSize } from './useFittedSize';

const sizeOptions = (fitted: BoardShape): Option<string>[] => [
  [FIT, t`Fit my screen`, <i>{phraseText(sizeName(fitted))}</i>],
  ...PRESETS.map(({ id, name, shape }): Option<string> => [
    id,
    phraseText(name),
    <i>{phraseText(sizeName(shape))}</i>,
  ]),
  ['Custom', t`Custom`, <i>{t`Up to 100×100`}</i>],
];

const densityOptions = (): Option<Density>[] => [
  ['few', t({ message: 'Few', context: 'how many mines' })],
  ['some', t({ message: 'Some', context: 'how many mines' })],
  ['many', t({ message: 'Many', context: 'how many mines' })],
];

const ruleOptions = (): Option<'free' | 'classic'>[] => [
  ['free', t`No guessing`],
  ['classic', t`Classic rules`],
];

const ruleNotes = (): Record<'free' | 'classic', string> => ({
  free: t`The opening is dug for you, and logic alone clears the rest.`,
  classic: t`A blank field with mines at random. Your first dig is safe, but you may have to guess.`,
});

const gradeOptions = (): Option<Grade | null>[] => [
  [null, t`Any`],
  ...GRADES.map((grade): Option<Grade> => [grade, phraseText(GRADE_NAMES[grade])]),
];

export function FreePlayScreen(): JSX.Element {
  const last = lastChoice.peek();
  const { entries } = choiceSchema;
  const size = useRemembered('size', entries.size, last.size);
  const density = useRemembered('density', densitySchema, last.density);
  const custom = useRemembered('custom', entries.custom, last.custom);
  const rules = useRemembered('rules', entries.rules, last.rules);
  const grade = useRemembered('grade', entries.grade, last.grade);

  const preset = PRESETS.find(({ id }) => id === size.value);
  const isFit = size.value === FIT;
  const isCustom = !preset && !isFit;
  const fitted = withDensity(useFittedSize(), density.value);
  const isCustomSound = !Object.values(faultsOf(custom.value)).some(Boolean);
  const shape = preset?.shape ?? (isFit ? fitted : custom.value);
  const mode: Mode = { type: rules.value, shape, grade: grade.value ?? undefined };
  const isUnderWay = minesStore.saves.value.some(({ address }) => address === addressOf(mode));
  const best = bestTimeOf(minesStore.summary.value, specOf(mode).kindOf(mode));
  const bestTime = timeText(best);
  // A preset or a fitted board can be made at every grade, and classic rules need no generator.
  const mayBeRefused = isCustom && rules.value === 'free' && hasSoundSize(shape);
  const obstacle = mayBeRefused ? obstacleTo(shape, grade.value ?? undefined) : undefined;
  const { isDealing, refusal, dealAndGo } = useFirstBoard(mode);

  useEffect(() => {
    if (refusal) focusFault();
  }, [refusal]);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (isCustom && (!isCustomSound || obstacle)) return focusFault();
    lastChoice.value = {
      size: size.value,
      density: density.value,
      custom: isCustomSound ? custom.value : last.custom,
      rules: rules.value,
      grade: grade.value,
    };
    if (isFit) keepSize(fitted);
    if (mayBeRefused) void dealAndGo();
    else go(addressOf(mode));
  }

  return (
    <Page title={t`Free play`}>
      <form class={styles.form} onSubmit={start}>
        <div class={page.section}>
          <div class={styles.sizes}>
            <Choice
              label={t`Size`}
              note={best < Infinity ? t`Your best time is ${bestTime}.` : undefined}
              value={size}
              options={sizeOptions(fitted)}
              width="max(40%, 7rem)"
            />
          </div>
          {isFit && (
            <Choice
              label={t({ message: 'Mines', context: 'how many' })}
              value={density}
              options={densityOptions()}
            />
          )}
          {isCustom && (
            <CustomSize shape={custom} refusal={obstacle ? refusalText(obstacle) : refusal} />
          )}
        </div>
        <div class={page.section}>
          <Choice
            label={t`Rules`}
            note={ruleNotes()[rules.value]}
            value={rules}
            options={ruleOptions()}
          />
          {rules.value === 'free' && (
            <Fold
              id="grade"
              title={t`Hardest step`}
              note={grade.value ? phraseText(GRADE_NAMES[grade.value]) : t`Any`}
              isOpen={last.grade !== null}
            >
              <Choice
                label={t`Hardest step`}
                hidesLabel
                note={
                  grade.value
                    ? phraseText(GRADE_DESCRIPTIONS[grade.value])
                    : t`Take each board as it comes.`
                }
                value={grade}
                options={gradeOptions()}
                width="max(40%, 7rem)"
              />
            </Fold>
          )}
          <PlaceChoice />
        </div>
        <Button
          class={styles.start}
          label={isUnderWay ? t`Continue` : isDealing ? t`Laying the mines…` : t`Play`}
          icon={icons.play}
          look="primary"
          submit
        />
      </form>
      <Aside
        note={t`Have a board from a friend or another program?`}
        label={t`Import`}
        href={MINES_ROUTES.import.href()}
      />
    </Page>
  );
}

function focusFault(): void {
  document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
}
