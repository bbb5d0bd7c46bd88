// The keys, the buttons, the slider and the list of mazes.

const stepTo = (wanted) => go(wanted, { isStep: true });
const jumpTo = (wanted) => go(wanted, { isStep: false });
const turn = (by) => stepTo(pages[pages.indexOf(page) + by]);
const ownPages = () => pagesOf(mazeOf(page));
const openMaze = (index) => jumpTo(mazes[index]?.querySelector("section"));

const keys = {
  ArrowRight: () => turn(1),
  PageDown: () => turn(1),
  Space: () => turn(1),
  ArrowLeft: () => turn(-1),
  PageUp: () => turn(-1),
  Home: () => jumpTo(ownPages()[0]),
  End: () => jumpTo(ownPages().at(-1)),
  KeyF: () => jumpTo(mazeOf(page).querySelector(".failure") ?? ownPages().at(-1)),
  BracketLeft: () => openMaze(mazes.indexOf(mazeOf(page)) - 1),
  BracketRight: () => openMaze(mazes.indexOf(mazeOf(page)) + 1),
};

// What a key does to the questions, on the page that has them.
function answerBy(event) {
  const question = page.querySelector(".marked");
  if (!question) return undefined;
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (by) return event.target === playlist ? undefined : () => moveMarker(question, by);
  const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  return digit && (() => choose(question, Number(digit)));
}

document.addEventListener("keydown", (event) => {
  // The code is that of the key's place, so it is the same while Korean is being typed.
  const action = keys[event.key] ?? keys[event.code] ?? answerBy(event);
  const isForControl = event.code === "Space" && event.target.matches("button, select");
  if (action && !isForControl && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const question = button?.closest("fieldset");
  if (question) choose(question, choicesOf(question).indexOf(button) + 1);
  // After a click, Space should turn the page and not press the same button again.
  if (event.detail > 0) button?.blur();
});
back.addEventListener("click", () => turn(-1));
next.addEventListener("click", () => turn(1));
slider.addEventListener("input", () => stepTo(ownPages()[slider.value]));
playlist?.addEventListener("change", () => openMaze(playlist.selectedIndex));

// Only when a key or the slider is let go, since browsers limit how often an address may change.
for (const end of ["keyup", "click", "change"]) document.addEventListener(end, writeAddress);

document.body.classList.add("paged");
readAddress({ withPredictions: true });
