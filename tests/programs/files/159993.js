function solution(maps) {
  const m = maps[0].length, start = maps.join("").indexOf("S");
  const queue = [[Math.floor(start / m), start % m, false, 0]], seen = new Set();
  for (const [r, c, pulled, moves] of queue) {
    if (maps[r][c] === "E" && pulled) return moves;
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      const tile = maps[y]?.[x] ?? "X", after = pulled || tile === "L";
      if (tile === "X" || seen.has(`${y} ${x} ${after}`)) continue;
      seen.add(`${y} ${x} ${after}`);
      queue.push([y, x, after, moves + 1]);
    }
  }
  return -1;
}
