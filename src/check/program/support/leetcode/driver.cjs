// Calls a solution in LeetCode's form. The argument is its file.
const fs = require("fs");
const vm = require("vm");

// The queues that LeetCode offers. A solution's own class of the same name hides one.
class Items {
  constructor(items = []) { this.items = { ...items }; this.head = 0; this.end = items.length; }
  static fromArray(items) { return new this(items); }
  size() { return this.end - this.head; }
  isEmpty() { return this.size() === 0; }
  front() { return this.isEmpty() ? null : this.items[this.head]; }
  back() { return this.isEmpty() ? null : this.items[this.end - 1]; }
  clear() { this.head = this.end; }
  toArray() { return Array.from({ length: this.size() }, (_, at) => this.items[this.head + at]); }
  pushBack(item) { this.items[this.end++] = item; return this; }
  popFront() { return this.isEmpty() ? null : this.items[this.head++]; }
}
globalThis.Queue = class extends Items {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
};
globalThis.Deque = class extends Items {
  pushFront(item) { this.items[--this.head] = item; return this; }
  popBack() { return this.isEmpty() ? null : this.items[--this.end]; }
};

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const filename = process.argv[2];
const text = fs.readFileSync(filename, "utf8");
const compile = (code) => vm.compileFunction(code, ["require", "module", "exports"], { filename });
// Alone first, so that an error at its end names a line of its own.
compile(text);
const solve = compile(`${text}\nreturn WALLBREAK_FUNCTION;`)(require, { exports: {} }, {});

const answers = [];
while (words.length > 0) {
  const numbers = words.splice(0, WALLBREAK_COUNT).map(Number);
  const lines = words.splice(0, numbers[0]);
  const digits = lines.map((line) => Array.from(line, Number));
  answers.push(String(solve(WALLBREAK_ARGUMENTS)));
}
console.log("\n" + answers.join(" "));
