// Nothing updates a part of the screen by itself. Whatever changes, a state or a call, the whole
// open view is drawn again, so no part can fall behind another.

let draw = () => {};
let due = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Draws once, as soon as the running code has finished. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

const darkness = matchMedia('(prefers-color-scheme: dark)');
darkness.addEventListener('change', redraw);

/** The theme, as the API's pictures name it. */
export const theme = () => (darkness.matches ? 'dark' : 'light');
