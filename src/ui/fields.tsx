import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import styles from './fields.module.css';
import { useSlide } from './useSlide';

interface FieldProps<Value> {
  readonly label: string;
  /** One line that explains it. */
  readonly note?: string;
  /** The field reads this signal and writes to it. */
  readonly value: Pick<Signal<Value>, 'value'>;
}

export function Switch({ label, note, value }: FieldProps<boolean>): JSX.Element {
  const id = useId();
  return (
    <div class={styles.row}>
      <div>
        <label for={id}>{label}</label>
        <small id={`${id}-note`}>{note}</small>
      </div>
      <input
        id={id}
        class={styles.switch}
        type="checkbox"
        role="switch"
        aria-describedby={`${id}-note`}
        // Safari gives a real switch a haptic tick.
        ref={(input) => input?.setAttribute('switch', '')}
        checked={value.value}
        onChange={(event) => (value.value = event.currentTarget.checked)}
      />
    </div>
  );
}

export type Option<Value> = readonly [value: Value, label: string, picture?: JSX.Element];

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Option<Value>[];
  /** Makes the options equally wide, and at least this: a CSS length. */
  readonly width?: string;
  /** For where a heading above it says the same. */
  readonly hidesLabel?: boolean;
}

/** One of a few options, as a row of segments. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, note, value, options, width } = props;
  const name = useId();
  return (
    <fieldset class={styles.field}>
      <legend class={props.hidesLabel ? 'unseen' : undefined}>{label}</legend>
      <div class={styles.segments}>
        {options.map(([option, text, picture]) => (
          <label key={option} style={{ '--width': width, minWidth: width && 'min-content' }}>
            <input
              type="radio"
              name={name}
              checked={option === value.value}
              onChange={() => (value.value = option)}
            />
            {picture}
            {text}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

interface RangeProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly value: number;
  /** The value in words, such as "300 ms". */
  readonly text: string;
  readonly onInput: (value: number) => void;
}

/** A bare slider, named for screen readers alone. */
export function Range({ label, text, onInput, ...numbers }: RangeProps): JSX.Element {
  const { min, max, value } = numbers;
  const handlers = useSlide(value, onInput);
  return (
    <input
      class={styles.range}
      style={{ '--filled': `${(100 * (value - min)) / (max - min || 1)}%` }}
      type="range"
      aria-label={label}
      aria-valuetext={text}
      {...numbers}
      {...handlers}
    />
  );
}

type SliderProps = FieldProps<number> &
  Pick<RangeProps, 'min' | 'max' | 'step'> & {
    /** The value in words, such as "300 ms". */
    readonly textOf?: (value: number) => string;
    readonly unit?: string;
  };

export function Slider({ note, value, textOf, unit, ...range }: SliderProps): JSX.Element {
  const text = textOf?.(value.value) ?? `${value.value}${unit}`;
  return (
    <div class={styles.field}>
      <div class={styles.row} aria-hidden="true">
        <b>{range.label}</b>
        {text}
      </div>
      <Range {...range} text={text} value={value.value} onInput={(to) => (value.value = to)} />
      {note && <small>{note}</small>}
    </div>
  );
}
