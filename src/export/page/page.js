// Shows one page at a time. Without this script they all stand in a row.
"use strict";

const pages = [...document.querySelectorAll("section")];
const mazes = [...document.querySelectorAll("article")];
const [back, next, slider, position, playlist] = ["back", "next", "slider", "position", "mazes"].map(
  (id) => document.getElementById(id),
);
let page = pages[0];

const all = (selector) => [...page.parentElement.querySelectorAll(selector)];
const isChosen = (button) => button.getAttribute("aria-pressed") === "true";

function show(wanted) {
  if (!wanted) return;
  const isOtherMaze = wanted.parentElement !== page.parentElement;
  page = wanted;
  const pictures = page.querySelector("noscript");
  if (pictures) pictures.outerHTML = pictures.textContent;
  for (const other of pages) other.hidden = other !== page;
  for (const maze of mazes) maze.hidden = maze !== page.parentElement;
  for (const feedback of page.querySelectorAll(".feedback")) {
    const choices = all("fieldset")[feedback.dataset.question].querySelectorAll(".choice");
    feedback.hidden = !isChosen(choices[feedback.dataset.choice]);
  }
  slider.max = all("section").length - 1;
  slider.value = all("section").indexOf(page);
  slider.setAttribute("aria-valuetext", page.dataset.position);
  position.textContent = page.dataset.position;
  back.disabled = page === pages[0];
  next.disabled = page === pages[pages.length - 1];
  if (playlist) playlist.selectedIndex = mazes.indexOf(page.parentElement);
  if (isOtherMaze || slider.value <= 1) document.querySelector("main").scrollTop = 0;
}

const turn = (by) => show(pages[pages.indexOf(page) + by]);
const openMaze = (index) => show(mazes[index]?.querySelector("section"));

function choose(button) {
  for (const other of button.parentElement.querySelectorAll(".choice")) {
    other.setAttribute("aria-pressed", other === button);
  }
}

// A digit answers the first question that is still open, or else the last.
function chooseByKey(index) {
  const questions = [...page.querySelectorAll("fieldset")].map((set) => [...set.querySelectorAll(".choice")]);
  const choices = questions.find((choices) => !choices.some(isChosen)) ?? questions.pop();
  if (choices?.[index]) choose(choices[index]);
}

const keys = {
  ArrowRight: () => turn(1),
  PageDown: () => turn(1),
  Space: () => turn(1),
  ArrowLeft: () => turn(-1),
  PageUp: () => turn(-1),
  Home: () => show(all("section")[0]),
  End: () => show(all("section").pop()),
  KeyF: () => show(all("section[data-failure]")[0] ?? all("section").pop()),
  BracketLeft: () => openMaze(mazes.indexOf(page.parentElement) - 1),
  BracketRight: () => openMaze(mazes.indexOf(page.parentElement) + 1),
  Digit1: () => chooseByKey(0),
  Digit2: () => chooseByKey(1),
  Digit3: () => chooseByKey(2),
  Digit4: () => chooseByKey(3),
};

document.addEventListener("keydown", (event) => {
  // The code is that of the key's place, so it is the same while Korean is being typed.
  const action = keys[event.key] ?? keys[event.code];
  const isForControl = event.code === "Space" && event.target.matches("button, select");
  if (action && !isForControl && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});

document.addEventListener("click", (event) => {
  if (event.target.matches(".choice")) choose(event.target);
  // After a click, Space should turn the page and not press the same button again.
  if (event.target.matches("button") && event.detail > 0) event.target.blur();
});
back.addEventListener("click", () => turn(-1));
next.addEventListener("click", () => turn(1));
slider.addEventListener("input", () => show(all("section")[slider.value]));
playlist?.addEventListener("change", () => openMaze(playlist.selectedIndex));

document.body.classList.add("paged");
document.querySelector("nav").hidden = false;
show(page);
