import type { ComponentChildren, JSX } from 'preact';
import styles from './Button.module.css';
import { classes } from './classes';
import { Icon } from './Icon';

export interface ButtonProps {
  /** The accessible name, and the words on the button unless its shape is `icon`. */
  readonly label: string;
  readonly icon?: string;
  /** Shorter words to show in place of the label. */
  readonly text?: string;
  readonly look?: 'plain' | 'primary' | 'quiet' | 'danger';
  /** `stack` puts a small label under the icon, for a game's controls. */
  readonly shape?: 'row' | 'stack' | 'icon';
  /** Makes it a link. */
  readonly href?: string;
  readonly pressed?: boolean;
  /** Its name follows the state that it switches, so it is still the same button to a second tap. */
  readonly toggle?: boolean;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  readonly submit?: boolean;
  readonly class?: string;
  readonly onClick?: (event: MouseEvent) => void;
  /** A picture to lie over its icon and words. */
  readonly children?: ComponentChildren;
}

export type ButtonStyle = Pick<ButtonProps, 'shape' | 'look'>;

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, look = 'plain', shape = 'row', href, onClick } = props;
  const text = shape === 'icon' ? '' : (props.text ?? label);
  const name = text === label ? undefined : label;
  const shared = {
    class: classes(styles.button, styles[look], styles[shape], props.class),
    'aria-label': name,
    title: name,
    onClick,
    children: [icon && <Icon path={icon} />, text, props.children],
  };
  if (href) return <a href={href} {...shared} />;
  return (
    <button
      type={props.submit ? 'submit' : 'button'}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      data-toggle={props.toggle}
      disabled={props.disabled}
      {...shared}
    />
  );
}

/** A row of buttons that share its width, and wrap when they must. */
export function Actions({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <div class={styles.actions}>{children}</div>;
}

/** A link that is drawn as a raised card. */
export function CardLink(props: JSX.IntrinsicElements['a'] & { class: string }): JSX.Element {
  return <a {...props} class={classes(styles.raised, props.class)} />;
}
