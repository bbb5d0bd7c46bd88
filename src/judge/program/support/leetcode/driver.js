// Calls a solution in LeetCode's form, which stands above.
{
  // The queue that LeetCode offers. A solution's own class of this name hides it.
  globalThis.Queue = class {
    constructor(items = []) { this.items = [...items]; this.head = 0; }
    enqueue(item) { this.items.push(item); return this; }
    dequeue() { return this.isEmpty() ? null : this.items[this.head++]; }
    push(item) { return this.enqueue(item); }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.items[this.head]; }
    back() { return this.isEmpty() ? null : this.items[this.items.length - 1]; }
    size() { return this.items.length - this.head; }
    isEmpty() { return this.size() === 0; }
    toArray() { return this.items.slice(this.head); }
  };
  const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
  const grid = words.slice(3).map((row) => Array.from(row, Number));
  console.log("\n" + shortestPath(grid, Number(words[2])));
}
