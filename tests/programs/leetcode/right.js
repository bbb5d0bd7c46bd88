// Right, with the Queue that LeetCode offers.
var shortestPath = function (grid, k) {
  const most = grid.map((row) => row.map(() => -1));
  const todo = new Queue([[0, 0, k, 0]]);
  while (!todo.isEmpty()) {
    const [r, c, left, moves] = todo.dequeue();
    if (r === grid.length - 1 && c === grid[0].length - 1) return moves;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (!(left - grid[y]?.[x] > most[y]?.[x])) continue;
      most[y][x] = left - grid[y][x];
      todo.enqueue([y, x, most[y][x], moves + 1]);
    }
  }
  return -1;
};
