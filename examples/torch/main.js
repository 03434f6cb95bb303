/* global document */
// `npm run example` bakes the sample level into public/crypt and opens this page. The game itself is in renderer/play.
import { play } from 'gloam/play';
import { loadLevel } from 'gloam/runtime';

await play(document.querySelector('main'), await loadLevel('crypt/'));
