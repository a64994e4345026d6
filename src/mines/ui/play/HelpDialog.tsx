import type { JSX } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import styles from './Help.module.css';

const CONTROLS: Record<string, Record<string, string>> = {
  Touch: {
    Tap: 'Dig a cell',
    Hold: 'Plant a flag, or take it off',
    'Flag mode': 'Swap tap and hold',
    'Tap a number': 'Chord: dig around it, once it has all its flags',
    'Pinch, drag': 'Zoom and pan',
    'Tap the mine count': 'Show flags out of the total',
  },
  Mouse: {
    Left: 'Dig, or chord on a number',
    'Right, Shift-click': 'Flag, then question if those are on',
    'Middle, both buttons': 'Chord',
    Wheel: 'Zoom',
    'Middle-drag, or drag an empty cell': 'Pan',
  },
  Keys: {
    Arrows: 'Move the cursor',
    'Home, End, Page Up, Page Down': 'Jump to an edge',
    'Space, Enter': 'Dig',
    F: 'Flag, or with no cursor switch flag mode',
    Q: 'The same, for question marks',
    C: 'Chord',
    H: 'Hint, then its next step',
    P: 'Pause',
    'R, N': 'Restart, new game. Press twice to give up',
    '+, −, 0': 'Zoom in, out, fit',
    Escape: 'Close a sheet and hide the cursor',
    '?': 'This help',
  },
};

export function HelpDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Dig every cell that has no mine. A number counts the mines in the eight cells around it. 3BV
        is the fewest digs that clear a board. <a href="#/mines/learn">Learn</a> teaches the rest.
      </p>
      {Object.entries(CONTROLS).map(([device, controls]) => (
        <>
          <h3>{device}</h3>
          <dl class={styles.controls}>
            {Object.entries(controls).map(([control, effect]) => (
              <>
                <dt>{control}</dt>
                <dd>{effect}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </Dialog>
  );
}
