import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { guardAgainstDoubleTaps } from './platform/doubleTap';
import { followTheme } from './ui/appearance';

followTheme();
guardAgainstDoubleTaps();
render(<App />, document.getElementById('app')!);
