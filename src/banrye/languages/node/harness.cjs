// Calls the learner's function on the arguments in standard input, one JSON value a line.
// With no function named, it is the warm worker of a whole program.
// process/cold.py says where the returned value goes, and process/warm.py has the warm protocol.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

// Taken now, because the learner's code may replace them.
const { parse, stringify } = JSON;
const { isArray } = Array;
const { isFinite } = Number;
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { keys, is } = Object;
const exit = process.exit.bind(process);
const DEEPEST = 100, LONGEST_SHOWN = 80;
const ENDLESS = Symbol(), EXITED = Symbol();

const [fileName, entry = ""] = process.argv.splice(2);
const file = path.resolve(__dirname, fileName);
const source = fs.readFileSync(file, "utf8");
const [owner, method] = entry.split(".");
const found = method ? `(...all) => (${owner}.${method} ? ${owner} : new ${owner}()).${method}(...all)` : owner;
const load = vm.compileFunction(
  `${source.startsWith("#!") ? "//" + source.slice(2) : source}\n;return ${found};`,
  ["exports", "require", "module", "__filename", "__dirname"],
  { filename: file },
);

function foreign(value) {
  const whole = util.inspect(value, { breakLength: Infinity, maxArrayLength: 20 });
  const shown = whole.length > LONGEST_SHOWN ? whole.slice(0, LONGEST_SHOWN) + "…" : whole;
  const type = typeof value === "object" ? (value.constructor || Object).name : typeof value;
  return stringify({ type, shown });
}

function json(value, around) {
  switch (typeof value) {
    case "undefined": return "null";
    case "number": return isFinite(value) ? "" + value : foreign(value);
    case "bigint": case "boolean": return "" + value;
    case "string": return stringify(value);
  }
  if (value === null) return "null";
  if (util.types.isBoxedPrimitive(value)) return json(value.valueOf(), around);
  if (!isArray(value) && !util.types.isTypedArray(value)) return foreign(value);
  if (around.has(value) || around.size > DEEPEST) throw ENDLESS;
  let numbers = 0;
  while (numbers < value.length && isFinite(value[numbers])) numbers++;
  if (numbers === value.length && isArray(value) && !value.toJSON) return stringify(value);
  around.add(value);
  let text = "";
  for (let at = 0; at < value.length; at++) text += (at ? "," : "") + json(value[at], around);
  around.delete(value);
  return `[${text}]`;
}

function argumentsIn(given) {
  return given.toString().split("\n").filter((line) => line.trim()).map((line) => parse(line));
}

function start(theirRequire) {
  const own = { exports: {} };
  if (!entry) theirRequire.main = own;
  return load.call(own.exports, own.exports, theirRequire, own, file, path.dirname(file));
}

function call(given) {
  const value = start(require)(...given);
  try {
    return json(value, new Set()) + "\n";
  } catch (thrown) {
    if (thrown !== ENDLESS) throw thrown;
    return foreign(value) + "\n";
  }
}

function kindOf(thrown) {
  if (!(thrown instanceof Error)) return "";
  return /^\w*Error$/.test(thrown.name) ? thrown.name : "Error";
}

function described(thrown) {
  if (!kindOf(thrown)) return `Uncaught ${util.inspect(thrown, { breakLength: Infinity })}\n`;
  const frames = String(thrown.stack).split("\n").filter((line) => /^ +at /.test(line));
  const ours = frames.findIndex((line) => line.includes(__filename));
  const theirs = ours < 0 ? frames : frames.slice(0, ours);
  return [`${kindOf(thrown)}: ${thrown.message}`, ...theirs, ""].join("\n");
}

function callOnce() {
  const returned = fs.openSync(process.env.BANRYE_RETURNED, "w");
  try {
    fs.writeFileSync(returned, call(argumentsIn(fs.readFileSync(0))));
  } catch (thrown) {
    fs.writeSync(2, described(thrown));
    exit(1);
  }
  exit(0); // a timer that it left must not count as its time
}

// Gives a function that undoes what a call did to the globals and the built-ins that it names.
function restorer() {
  const words = new Set(source.match(/\b(?:[A-Z]\w+|console)\b/g));
  const named = [...words].filter((word) => word in globalThis).map((word) => globalThis[word]);
  const prototypes = /prototype|__proto__/i.test(source) ? [Array, String, ...named] : [];
  const objects = new Set([...named, ...prototypes.map((each) => each && each.prototype)]);
  const saved = [...objects].filter((each) => each === Object(each)).map((object) => {
    const names = ownKeys(object);
    return { object, names, before: names.map((name) => getOwnPropertyDescriptor(object, name)) };
  });
  const globals = keys(globalThis).length;
  return () => {
    for (const { object, names, before } of saved) {
      for (let at = 0; at < names.length; at++) {
        const isChanged = "value" in before[at] && !is(object[names[at]], before[at].value);
        if (isChanged) defineProperty(object, names[at], before[at]);
      }
      const now = ownKeys(object);
      for (let at = 0; now.length > names.length && at < now.length; at++) {
        if (!names.includes(now[at])) deleteProperty(object, now[at]);
      }
    }
    const now = keys(globalThis); // in the order of their making
    for (let at = globals; at < now.length; at++) deleteProperty(globalThis, now[at]);
  };
}

// Gives a function that makes one call, and tells of it as streams.cjs does of a whole program.
function caller() {
  let exited;
  process.exit = (code) => {
    exited = exited || { code: code & 255 };
    throw EXITED;
  };
  for (const name of keys(console)) if (typeof console[name] === "function") console[name] = () => {};
  Object.defineProperty(process, "stdout", { value: { write: () => true } });
  return (given) => {
    exited = undefined;
    try {
      const output = Buffer.from(call(argumentsIn(given)));
      return exited || { output };
    } catch (thrown) {
      return exited || { thrown };
    }
  };
}

async function serve() {
  const run = entry ? caller() : require("./streams.cjs").bind(null, start), restore = restorer();

  async function reply(given) {
    const ran = await run(given);
    restore();
    const { output = Buffer.alloc(0), code = +("thrown" in ran) } = ran, kind = kindOf(ran.thrown);
    const header = Buffer.allocUnsafe(12);
    header.writeInt32BE(code, 0);
    header.writeUInt32BE(kind.length, 4);
    header.writeUInt32BE(output.length, 8);
    return Buffer.concat([header, Buffer.from(kind), output]);
  }

  while (fs.writeSync(1, "\x06") && fs.readSync(0, Buffer.alloc(1), 0, 1, null)) {
    const batch = fs.readFileSync("../batch"), replies = fs.openSync("../replies", "a");
    for (let at = 0; at < batch.length; ) {
      const end = at + 4 + batch.readUInt32BE(at);
      fs.writeSync(replies, await reply(batch.subarray(at + 4, end)));
      at = end;
    }
    fs.closeSync(replies);
  }
  exit(0);
}

if (process.env.BANRYE_WARM) serve();
else callOnce();
