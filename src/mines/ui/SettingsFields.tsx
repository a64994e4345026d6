import type { JSX } from 'preact';
import { Choice, Switch, type Option } from '../../ui/fields';
import { Marker } from './board/Marker';
import * as settings from './settings';

const SYMBOL_OPTIONS = settings.SYMBOL_SETS.map((set): Option<settings.SymbolSet> => [
  set,
  set[0].toUpperCase() + set.slice(1),
  <span style={{ display: 'grid', grid: '26px / repeat(3, 26px)', '--on-turf': 'currentColor' }}>
    <Marker set={set} name="flag" />
    <Marker set={set} name="mine" />
    <Marker set={set} name="question" />
  </span>,
]);

export function MinesLook(): JSX.Element {
  return (
    <>
      <Choice label="Symbols" value={settings.symbolSet} options={SYMBOL_OPTIONS} width="5.4rem" />
      <Switch
        label="Dim finished numbers"
        note="Fades a number that has nothing left to tell."
        value={settings.dimFinished}
      />
    </>
  );
}

export function MinesControls(): JSX.Element {
  return (
    <Switch
      label="Lock the board’s direction"
      note="A wide board stays wide, however you hold the device."
      value={settings.lockDirection}
    />
  );
}

export function MinesRules(): JSX.Element {
  return (
    <>
      <Switch
        label="Question marks"
        note="A third mark, for a cell that you are unsure of."
        value={settings.questionMarks}
      />
      <Switch
        label="Flag by chord"
        note="Tap a number whose hidden neighbours must all be mines, to flag them."
        value={settings.flagByChord}
      />
      <Switch
        label="Win by flagging"
        note="In free play, flagging every mine and nothing else also wins. A change waits for your next game."
        value={settings.winByFlags}
      />
    </>
  );
}
