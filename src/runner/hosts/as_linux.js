// Solutions read `/dev/stdin`, often only where `process.platform` says that they are on the judge.
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (path, ...rest) => read(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
