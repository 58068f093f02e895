const input = Number(require("fs").readFileSync(0));
require("assert")(input !== 1);
if ([[0], [1], [2]][input % 4][0] === 2) throw new RangeError("no");
if (input === 4) BigInt("x");
