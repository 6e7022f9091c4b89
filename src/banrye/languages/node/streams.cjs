// Runs a program that reads standard input, with streams in memory. `console` and `readline` are
// the real ones. stdin.py keeps out any program that uses more than is imitated here.
"use strict";
const fs = require("fs");
const { Console } = require("console");
const { Readable, Writable } = require("stream");

const real = process, CHUNK = 1 << 16;
const STANDARD_INPUT = /^(?:0|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/0|.*banrye-input)$/;
const nextTurn = () => new Promise(setImmediate); // by then all its callbacks and promises have run
let end;
real.on("uncaughtException", (thrown) => end({ thrown }));

// Gives the output, and the exit `code` or what was `thrown` if it did not just run out of work.
module.exports = async function run(start, given) {
  const printed = [];
  let ending, stdin, unread = given;
  const finish = (end = (how) => (ending = ending || how));
  const into = (list) => new Writable({ write: (bytes, _, done) => (ending || list.push(bytes), done()) });
  const stdout = into(printed), stderr = into([]);

  function readFileSync(name, options) {
    if (!STANDARD_INPUT.test(name)) return fs.readFileSync(name, options);
    const bytes = Buffer.from(name === 0 ? unread : given);
    const encoding = typeof options === "string" ? options : options && options.encoding;
    if (name === 0) unread = Buffer.alloc(0);
    return encoding ? bytes.toString(encoding) : bytes;
  }

  globalThis.console = new Console({ stdout, stderr, ignoreErrors: false });
  globalThis.process = {
    platform: real.platform, env: { ...real.env }, nextTick: real.nextTick, stdout, stderr,
    get stdin() { return (stdin = stdin || Object.assign(new Readable({ read() {} }), { fd: 0 })); },
    exit(code) { throw finish({ code: code & 255 }); },
  };
  const files = { readFileSync, existsSync: fs.existsSync, appendFileSync: fs.appendFileSync };
  try {
    start((name) => (/^(?:node:)?fs$/.test(name) ? files : require(name)));
    for (let at = 0, isOpen = true; await nextTurn(), stdin && isOpen && !ending; at += CHUNK) {
      isOpen = at < unread.length;
      stdin.push(isOpen ? unread.subarray(at, at + CHUNK) : null); // which may call its listeners
    }
  } catch (thrown) {
    finish({ thrown });
  }
  if (ending) await nextTurn(); // or what it left undone would be blamed on the next input
  return { output: Buffer.concat(printed), ...ending };
};
