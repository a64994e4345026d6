import './ui/tokens.css';
import './ui/scenery/places.css';
import './ui/base.css';
import './ui/lettering.css';
// Before any other script, since modules run in the order of their imports.
import './mines/ui/headStart';
import { render } from 'preact';
import { App } from './app/App';
import { followLanguage } from './i18n/language';
import { judgeStoredWins } from './mines/ui/seal/judgeStoredWins';
import { guardAgainstDoubleTaps } from './platform/doubleTap';
import { followTheme } from './ui/appearance';

// In a browser that is too old, the sentence in index.html stays.
if (document.documentElement.hasAttribute('data-supported')) {
  document.getElementById('unsupported')!.remove();
  followTheme();
  guardAgainstDoubleTaps();
  judgeStoredWins();
  void followLanguage().then(() => render(<App />, document.getElementById('app')!));
}
