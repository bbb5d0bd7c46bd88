// Wrong: as if every wall could be broken.
const [n, m] = require("fs").readFileSync(0, "utf8").split(/\s+/).map(Number);
console.log(n + m - 1);
