import type { JSX } from 'preact';
import { MinesRules, MinesLook, MinesControls } from '../mines/ui/SettingsFields';
import { HAPTICS, hapticsOn } from '../platform/haptics';
import { soundOn, volume } from '../platform/sound';
import { leftHanded, theme } from '../ui/appearance';
import { Choice, Slider, Switch, type Option } from '../ui/fields';
import { HoldPad } from '../ui/HoldPad';
import { Page, Section } from '../ui/Page';
import { HOLD_RANGE, holdTime } from '../ui/useGestures';
import { BackupSection } from './backup/BackupSection';

const THEME_OPTIONS: readonly Option<typeof theme.value>[] = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['contrast', 'High contrast'],
  ['classic', 'Classic'],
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
        <Choice label="Theme" value={theme} options={THEME_OPTIONS} />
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
