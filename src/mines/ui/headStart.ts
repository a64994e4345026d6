import { askWorker } from './askWorker';

// A link to a game waits for the worker, which can download while the rest of the page's code runs.
if (location.hash.startsWith('#/mines/')) askWorker.prepare();
