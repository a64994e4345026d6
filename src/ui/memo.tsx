import { Component, type ComponentType, type JSX } from 'preact';
import { isShallowEqual } from '../lib/equality';

/** A component that skips rendering while its props are the same. */
export function memo<Props extends object>(
  render: (props: Props) => JSX.Element,
): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !isShallowEqual(next, this.props);
    }

    override render(): JSX.Element {
      return render(this.props);
    }
  };
}
