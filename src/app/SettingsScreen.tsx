import type { JSX } from 'preact';
import { MinesRules, MinesLook, MinesControls } from '../mines/ui/SettingsFields';
import { HAPTICS, hapticsOn } from '../platform/haptics';
import { soundOn, volume } from '../platform/sound';
import { leftHanded, theme } from '../ui/appearance';
import { Choice, Slider, Switch, type Option } from '../ui/fields';
import fields from '../ui/fields.module.css';
import { HoldPad } from '../ui/HoldPad';
import { Page, Section } from '../ui/Page';
import { HOLD_RANGE, holdTime } from '../ui/useGestures';
import { BackupSection } from './backup/BackupSection';

/** A theme in miniature: two colours, split on the diagonal. */
function swatch(first: string, second: string): JSX.Element {
  const background = `linear-gradient(135deg, ${first} 50%, ${second} 0)`;
  return <span class={fields.swatch} style={{ background }} />;
}

const THEME_OPTIONS: readonly Option<typeof theme.value>[] = [
  ['system', 'System', swatch('#f4efe0', '#121a15')],
  ['light', 'Light', swatch('#f4efe0', '#65a75a')],
  ['dark', 'Dark', swatch('#121a15', '#4b7644')],
  ['contrast', 'High contrast', swatch('#000', '#ffe600')],
  ['classic', 'Classic', swatch('#e4e4e4', '#808080')],
];

const HAPTICS_NOTES: Record<typeof HAPTICS, string> = {
  patterns: 'Flags, mines and wins each feel different, if this device has a motor.',
  ticks: 'An iPhone allows only a tick on a tap. The ring shows when a hold is done.',
  none: 'This device or browser cannot vibrate. The ring shows when a hold is done.',
};

export function SettingsScreen(): JSX.Element {
  return (
    <Page title="Settings">
      <Section title="Look">
        <Choice label="Theme" value={theme} options={THEME_OPTIONS} width="5.6rem" />
        <MinesLook />
      </Section>
      <Section title="Controls">
        <Slider label="Hold time" value={holdTime} unit=" ms" step={10} {...HOLD_RANGE} />
        <HoldPad />
        <Switch
          label="Left-handed controls"
          note="Mirrors the buttons around the board."
          value={leftHanded}
        />
        <MinesControls />
      </Section>
      <Section title="Sound and touch">
        <Switch label="Sound" note="Plays over your music, and never stops it." value={soundOn} />
        <Slider label="Volume" value={volume} unit="%" min={0} max={100} step={5} />
        <Switch label="Haptics" note={HAPTICS_NOTES[HAPTICS]} value={hapticsOn} />
      </Section>
      <Section title="Extra rules">
        <MinesRules />
      </Section>
      <BackupSection />
      <small>Surefoot version {APP_VERSION}. No account, no adverts, no tracking.</small>
    </Page>
  );
}
