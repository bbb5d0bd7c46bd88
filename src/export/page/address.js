// The address holds the place and the predictions: #maze=2&step=9&chosen=2014.
// `chosen` has a digit for each question of the playlist.

let isStepping = false;
let needsEntry = false;

// A jump gets an entry in the history. So does a run of steps in one maze, however long it is.
function go(wanted, { isStep }) {
  if (!wanted || wanted === page) return;
  const staysInMaze = isStep && mazeOf(wanted) === mazeOf(page);
  needsEntry ||= !(staysInMaze && isStepping);
  isStepping = staysInMaze;
  show(wanted);
}

function writeAddress() {
  const parts = {
    maze: mazes.indexOf(mazeOf(page)) + 1,
    step: page.dataset.step,
    chosen: questions.map(chosen).join("").replace(/0+$/, ""),
  };
  const address = "#" + new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
  if (needsEntry) history.pushState("visited", "", address);
  else if (address !== location.hash || !history.state) history.replaceState("visited", "", address);
  needsEntry = false;
}

// Of those that have a number, the one that is nearest to a number in the address.
function nearest(items, numberOf, text) {
  const gap = (item) => Math.abs(numberOf(item) - parseInt(text, 10));
  return items.filter((item) => Number.isFinite(gap(item))).sort((a, b) => gap(a) - gap(b))[0];
}

// What cannot be read leads to the first maze, or to a maze's questions.
function readAddress({ withPredictions }) {
  const parts = new URLSearchParams(location.hash.slice(1));
  const maze = nearest(mazes, (one) => mazes.indexOf(one) + 1, parts.get("maze")) ?? mazes[0];
  const [opening, ...steps] = pagesOf(maze);
  const named = steps.find((one) => one.dataset.step === parts.get("step"));
  show(named ?? nearest(steps, (one) => Number(one.dataset.step), parts.get("step")) ?? opening);
  if (withPredictions) {
    questions.forEach((question, index) => choose(question, Number(parts.get("chosen")?.[index])));
  }
  isStepping = needsEntry = false;
  writeAddress();
}

// A link brings its predictions, but Back and Forward do not undo those that were made since.
addEventListener("popstate", (event) => readAddress({ withPredictions: event.state !== "visited" }));
