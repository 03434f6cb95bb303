/**
 * The dividers measure the whole page at each move of the mouse that is not marked as handled. This marks all but
 * those that they need: over one, just off one, and while one is held. Call it once.
 */
export function spareDividers(): void {
  let wasOver = false;
  // After React's listeners, which take a handled event as not theirs, and before those on the document.
  document.documentElement.addEventListener('pointermove', (event) => {
    const isOver = event.target instanceof Element && event.target.matches('.splitter');
    const isHeld = event.buttons !== 0 && document.querySelector('.splitter[data-separator=active]') !== null;
    if (event.pointerType === 'mouse' && !isOver && !wasOver && !isHeld) event.preventDefault();
    wasOver = isOver;
  });
}
