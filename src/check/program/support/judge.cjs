// Makes Node look as it does on the judge: it says that it runs on Linux, and has a /dev/stdin.
const fs = require("fs");

// Node's own console asks for the platform when it is first used, and must hear the truth.
void process.stdout;
Object.defineProperty(process, "platform", { value: "linux" });

// Solutions also write the name as a relative one.
const isStdin = (path) => typeof path === "string" && /^\.?\/?dev\/stdin$/.test(path);
for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(isStdin(path) ? 0 : path, ...rest);
}
const { readFile } = fs.promises;
fs.promises.readFile = async (path, ...rest) => (isStdin(path) ? fs.readFileSync(0, ...rest) : readFile(path, ...rest));
const { createReadStream, openSync } = fs;
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) => (isStdin(path) ? process.stdin : createReadStream(path, ...rest));
require("module").syncBuiltinESMExports();
