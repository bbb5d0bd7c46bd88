// Shows one page at a time. Without the scripts they all stand in a row.

const pages = [...document.querySelectorAll("section")];
const mazes = [...document.querySelectorAll("article")];
const [back, next, slider, position, playlist] = ["back", "next", "slider", "position", "mazes"].map(
  (id) => document.getElementById(id),
);
let page = pages[0];

const all = (selector, within) => [...within.querySelectorAll(selector)];
const mazeOf = (page) => page.parentElement;
const pagesOf = (maze) => all("section", maze);

function show(wanted) {
  const maze = mazeOf(wanted);
  // Whoever has scrolled to a board stays with it, but must not pass the failure unaware.
  const keepsScroll = [page, wanted].every((one) => one.matches(".ordinary"));
  page = wanted;
  const pictures = page.querySelector("noscript");
  if (pictures) pictures.outerHTML = pictures.textContent;
  for (const other of pages) other.hidden = other !== page;
  for (const other of mazes) other.hidden = other !== maze;
  if (!keepsScroll) document.querySelector("main").scrollTop = 0;

  slider.max = pagesOf(maze).length - 1;
  slider.value = pagesOf(maze).indexOf(page);
  slider.setAttribute("aria-valuetext", page.dataset.position);
  position.textContent = page.dataset.position;
  back.disabled = page === pages[0];
  next.disabled = page === pages.at(-1);
  if (playlist) playlist.selectedIndex = mazes.indexOf(maze);
}
