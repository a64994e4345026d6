// The parts of a game's screen that level 1 can do without, loaded together on demand.
export { DailyOutcome } from './DailyOutcome';
export { HelpDialog } from './HelpDialog';
export { openShared } from './openShared';
export { ShareDialog } from './ShareDialog';
