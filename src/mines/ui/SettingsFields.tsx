import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Choice, Slider, Switch, type Option } from '../../ui/fields';
import { Fold } from '../../ui/Fold';
import { cellSize, zooms } from './board/keptZoom';
import { Marker } from './board/Marker';
import { CELL_RANGE } from './board/view';
import { expertFigures } from './expert';
import * as settings from './settings';

function symbolOptions(): Option<settings.SymbolSet>[] {
  const names: Record<settings.SymbolSet, string> = {
    survey: t({ message: 'Survey', context: 'set of symbols' }),
    garden: t({ message: 'Garden', context: 'set of symbols' }),
    shapes: t({ message: 'Shapes', context: 'set of symbols' }),
  };
  return settings.SYMBOL_SETS.map((set) => [
    set,
    names[set],
    <span style={{ display: 'grid', grid: '26px / repeat(3, 26px)', '--on-turf': 'currentColor' }}>
      <Marker set={set} name="flag" />
      <Marker set={set} name="mine" />
      <Marker set={set} name="question" />
    </span>,
  ]);
}

export function MinesLook(): JSX.Element {
  return (
    <Fold id="board" title={t`The board`} note={t`Symbols, and how numbers are shown`}>
      <Choice
        label={t`Symbols`}
        value={settings.symbolSet}
        options={symbolOptions()}
        width="5.4rem"
      />
      <Switch
        label={t`Dim finished numbers`}
        note={t`Fades a number that has nothing left to tell.`}
        value={settings.dimFinished}
      />
      <Switch
        label={t`Count clues down`}
        note={t`In puzzles, a clue shows the mines that it still needs.`}
        value={settings.showNeeds}
      />
    </Fold>
  );
}

/** Shows what holds, and stores only what the player chooses. */
const expertSwitch = {
  get value(): boolean {
    return expertFigures.value;
  },
  set value(isOn) {
    settings.expertChoice.value = isOn;
  },
};

/** A zoom that was kept would hide the change. */
const cellSizeSlider = {
  get value(): number {
    return cellSize.value;
  },
  set value(size) {
    cellSize.value = size;
    zooms.value = {};
  },
};

export function MinesPlay(): JSX.Element {
  return (
    <Switch
      label={t`Relaxed play`}
      note={t`No clock, all the hints you want, and a guess is stopped and explained. It earns one star and no record.`}
      value={settings.relaxedPlay}
    />
  );
}

export function MinesFastPlay(): JSX.Element {
  return (
    <Fold id="fast play" title={t`Fast play`} note={t`Expert figures, cell size, animations`}>
      <Switch
        label={t`Expert figures`}
        note={t`For fast players: 3BV, efficiency, milliseconds and a pace graph, and a new free game with no question.`}
        value={expertSwitch}
      />
      {expertFigures.value && (
        <>
          <Slider
            label={t`Cell size`}
            note={t`Zoom during a game, and boards of its size keep that zoom instead.`}
            value={cellSizeSlider}
            textOf={(size) => t`Up to ${size} px`}
            step={2}
            {...CELL_RANGE}
          />
          <Switch
            label={t`No animations`}
            note={t`Nothing ripples, shakes or slides.`}
            value={settings.noAnimations}
          />
        </>
      )}
    </Fold>
  );
}

export function MinesControls(): JSX.Element {
  return (
    <>
      <Switch
        label={t`Catch near misses`}
        note={t`A touch on the very edge of a guess, beside a safe cell, digs neither.`}
        value={settings.catchNearMisses}
      />
      <Switch
        label={t`Lock the board’s direction`}
        note={t`A wide board stays wide, however you hold the device.`}
        value={settings.lockDirection}
      />
    </>
  );
}

export function MinesRules(): JSX.Element {
  return (
    <Fold id="rules" title={t`Extra rules`} note={t`Question marks, and more from flags`}>
      <Switch
        label={t`Question marks`}
        note={t`A third mark, for a cell that you are unsure of.`}
        value={settings.questionMarks}
      />
      <Switch
        label={t`Flag by chord`}
        note={t`Tap a number whose hidden neighbours must all be mines, to flag them.`}
        value={settings.flagByChord}
      />
      <Switch
        label={t`Win by flagging`}
        note={t`In free play, flagging every mine and nothing else also wins. A change waits for your next game.`}
        value={settings.winByFlags}
      />
    </Fold>
  );
}
