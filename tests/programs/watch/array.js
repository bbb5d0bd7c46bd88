// Wrong: one set of visited cells.
const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const queue = [[0, 0, false, 1]];
const seen = new Set([0]);
let answer = -1;
for (const [r, c, state, dist] of queue) {
  /* HERE */
  if (r === n - 1 && c === m - 1) answer = dist;
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    const wall = grid[y]?.[x] === "1";
    if (!grid[y]?.[x] || seen.has(y * m + x) || (wall && state)) continue;
    seen.add(y * m + x);
    queue.push([y, x, state || wall, dist + 1]);
  }
}
console.log(answer);
