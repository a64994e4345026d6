import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { followTheme } from './ui/appearance';

followTheme();
render(<App />, document.getElementById('app')!);
