import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { preciseTime } from '../../../lib/format';
import { go } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { Choice, Switch, type Option } from '../../../ui/fields';
import * as icons from '../../../ui/icons';
import { Page } from '../../../ui/Page';
import page from '../../../ui/Page.module.css';
import { useRemembered } from '../../../ui/useRemembered';
import { faultsOf, GRADE_NAMES, PRESETS, sizeName } from '../../modes/freePlay';
import { addressOf, kindOf, type Mode } from '../../modes/mode';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import { obstacleTo } from '../../solver/generator/refusals';
import { winByFlags } from '../settings';
import { minesStore } from '../store';
import { choiceSchema, lastChoice } from './choice';
import { CustomSize, hasSoundSize } from './CustomSize';
import styles from './FreePlay.module.css';
import { useFirstBoard } from './useFirstBoard';

const SIZES: Option<string>[] = [
  ...PRESETS.map(({ name, shape }): Option<string> => [name, name, <Plot {...shape} />]),
  ['Custom', 'Custom', <i>Up to 100×100</i>],
];

const RULES: Option<'free' | 'classic'>[] = [
  ['free', 'No guessing'],
  ['classic', 'Classic rules'],
];

const RULE_NOTES = {
  free: 'The opening is dug for you, and logic alone clears the rest.',
  classic: 'A blank field with mines at random. Your first dig is safe, but you may have to guess.',
};

const GRADE_OPTIONS: Option<Grade | null>[] = [
  [null, 'Any'],
  ...GRADES.map((grade): Option<Grade> => [grade, GRADE_NAMES[grade]]),
];

const GRADE_NOTES: Record<Grade, string> = {
  single: 'One number at a time is always enough.',
  subset: 'You will need to see that one number’s cells are all among another’s.',
  overlap: 'You will need to compare two numbers that share cells, as in 1-2.',
  chain: 'You will need to reason along three or more numbers.',
  count: 'You will need to count the mines that are left.',
};

export function FreePlayScreen(): JSX.Element {
  const last = lastChoice.peek();
  const { entries } = choiceSchema;
  const size = useRemembered('size', entries.size, last.size);
  const custom = useRemembered('custom', entries.custom, last.custom);
  const rules = useRemembered('rules', entries.rules, last.rules);
  const grade = useRemembered('grade', entries.grade, last.grade);

  const preset = PRESETS.find(({ name }) => name === size.value);
  const isCustomSound = !Object.values(faultsOf(custom.value)).some(Boolean);
  const shape = preset?.shape ?? custom.value;
  const mode: Mode = { type: rules.value, shape, grade: grade.value ?? undefined };
  const isUnderWay = minesStore.saves.value.some(({ address }) => address === addressOf(mode));
  const best = minesStore.summary.value.bests[kindOf(mode)];
  // A preset can be made at every grade, and classic rules need no generator.
  const mayBeRefused = !preset && mode.type === 'free' && hasSoundSize(shape);
  const obstacle = mayBeRefused ? obstacleTo(shape, mode.grade)?.message : undefined;
  const { isDealing, refusal, dealAndGo } = useFirstBoard(mode);

  useEffect(() => {
    if (refusal) focusFault();
  }, [refusal]);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (!preset && (!isCustomSound || obstacle)) return focusFault();
    lastChoice.value = {
      size: size.value,
      custom: isCustomSound ? custom.value : last.custom,
      rules: rules.value,
      grade: grade.value,
    };
    if (mayBeRefused) void dealAndGo();
    else go(addressOf(mode));
  }

  return (
    <Page
      title="Free play"
      tools={<Button label="Import" icon={icons.download} look="quiet" href="#/mines/import" />}
    >
      <form class={styles.form} onSubmit={start}>
        <div class={page.section}>
          <div class={styles.sizes}>
            <Choice
              label="Size"
              note={best >= 0 ? `Your best time is ${preciseTime(best)}.` : undefined}
              value={size}
              options={SIZES}
              width="max(40%, 7rem)"
            />
          </div>
          {!preset && <CustomSize shape={custom} refusal={obstacle ?? refusal} />}
        </div>
        <div class={page.section}>
          <Choice label="Rules" note={RULE_NOTES[rules.value]} value={rules} options={RULES} />
          {rules.value === 'free' && (
            <Choice
              label="Hardest step"
              note={grade.value ? GRADE_NOTES[grade.value] : 'Take each board as it comes.'}
              value={grade}
              options={GRADE_OPTIONS}
              width="max(30%, 5rem)"
            />
          )}
          <Switch
            label="Win by flagging"
            note="Flagging every mine, and nothing else, also wins. A change waits for your next game."
            value={winByFlags}
          />
        </div>
        <Button
          class={styles.start}
          label={isUnderWay ? 'Continue' : isDealing ? 'Laying the mines…' : 'Play'}
          icon={icons.play}
          look="primary"
          submit
        />
      </form>
    </Page>
  );
}

function focusFault(): void {
  document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
}

/** A preset's field, drawn to scale, and its size in figures. */
function Plot(shape: BoardShape): JSX.Element {
  return (
    <>
      <span style={{ width: `${shape.width * 2}px`, height: `${shape.height * 2}px` }} />
      <i>{sizeName(shape)}</i>
    </>
  );
}
