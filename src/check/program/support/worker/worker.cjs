// Runs one script again and again, each time with new variables and streams. See run/worker.rs.
const { Console } = require("console");
const fs = require("fs");
const { createRequire, syncBuiltinESMExports } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const vm = require("vm");

const [FINISHED, CRASHED] = ["\x06", "\x15"];
const { readFileSync, readSync, writeSync } = fs;
process.argv.splice(1, 1);
const file = path.resolve(process.argv[1]);
const runScript = prepare();

function prepare() {
  try {
    const names = ["require", "module", "exports", "__filename", "__dirname"];
    const script = vm.compileFunction(readFileSync(file, "utf8"), names, { filename: file });
    return () => script(createRequire(file), module, {}, file, path.dirname(file));
  } catch {
    // It has imports, then. Under a new address, a module is a new one.
    let count = 0;
    return () => import(`${pathToFileURL(file)}?${count++}`);
  }
}

// The run that is under way. Once it has an ending, nothing more that it does counts.
let run = null;

function print(data) {
  if (!run.ending) writeSync(run.output, data);
  return data.length;
}

function sink(write) {
  return new Writable({ write: (data, _, done) => (write(data), done()) });
}

const stdout = sink(print);
const stderr = sink(() => {});
globalThis.console = new Console(stdout, stderr);
const stdin = () => (run.stdin ??= Object.assign(Readable.from([readFileSync(run.input)], { objectMode: false }), { fd: 0 }));
Object.defineProperties(process, {
  stdin: { get: stdin },
  stdout: { value: stdout },
  stderr: { value: stderr },
});

const isStdin = (name) => name === 0 || /^\.?\/?dev\/stdin$/.test(name);
fs.readFileSync = (name, ...rest) => readFileSync(isStdin(name) ? run.input : name, ...rest);
fs.readSync = (number, ...rest) => readSync(number === 0 ? run.input : number, ...rest);
fs.writeSync = (number, data, ...rest) => (number === 1 ? print(data) : writeSync(number, data, ...rest));

const quit = process.exit.bind(process);
process.exit = (code) => {
  run.ending ??= code ? CRASHED : FINISHED;
  throw new Error("exit");
};
syncBuiltinESMExports();
process.on("uncaughtException", () => (run.ending ??= CRASHED));

// A variable that was never declared is a global one, and the program's own modules have theirs.
const ownGlobals = new Set(Object.keys(globalThis));
function forgetVariables() {
  for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) delete globalThis[name];
  for (const name of Object.keys(require.cache)) delete require.cache[name];
}

// Node says this whenever it has nothing left to do, which is when a run is over.
process.on("beforeExit", () => {
  if (run) {
    fs.closeSync(run.input);
    fs.closeSync(run.output);
    writeSync(1, run.ending ?? FINISHED);
    forgetVariables();
  }
  if (readSync(0, Buffer.alloc(1)) === 0) quit();
  run = { input: fs.openSync("wallbreak.in", "r"), output: fs.openSync("wallbreak.out", "a") };
  setImmediate(runScript);
});
