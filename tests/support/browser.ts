// Tests start the browser exactly as `gloam --render` does.
export { launchBrowser } from '../../electron/services/browser';
