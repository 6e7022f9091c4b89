// The Playground tab: edit an input by typing or clicking, and watch the answer follow.
import { Job, afterPause, ask, draft, failure, remember, submission } from "./api.js";
import { fill, html, say } from "./dom.js";
import { player } from "./player.js";
import { textBlock } from "./report.js";

const [runJob, compareJob] = [new Job("run"), new Job("compare")];
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** One tab stop: the arrow keys move between the cells. */
function clickable({ kind, cells, is_binary: isBinary }, focus, click) {
  const buttons = cells.map((values, row) => values.map((value, column) =>
    html("button", {
      type: "button", class: value ? (isBinary ? "on" : "filled") : "",
      tabindex: row === Math.min(focus[0], cells.length - 1) && column === Math.min(focus[1], values.length - 1) ? 0 : -1,
      "aria-label": `(${row + 1}, ${column + 1}): ${value}`,
      onclick: () => click([row, column]),
      onkeydown(event) {
        const [down, right] = ARROWS[event.key] ?? [];
        if (down !== undefined) event.preventDefault(), buttons[row + down]?.[column + right]?.focus();
      },
    }, !isBinary && value !== 0 && String(value))));
  return html("div", { class: `board ${kind}`, role: "group", "data-own-keys": true, "aria-label": say("눌러서 고치는 판", "A board to click on") },
    buttons.map((row) => html("div", {}, row)));
}

function atThePlace(thrown, text) {
  const line = text.split("\n")[thrown.line - 1];
  if (line === undefined) return failure(thrown);
  const [at, from] = [thrown.column - 1, Math.max(thrown.column - 30, 0)];
  const [, word, rest] = line.slice(at, at + 30).match(/^(\S*)(.*)$/);
  return [failure(thrown), html("pre", { class: "place" }, `${thrown.line} | `, line.slice(from, at), html("mark", {}, word || " "), rest)];
}

function chart(results) {
  const floor = 1e-5;
  const longest = Math.max(...results.map((each) => Math.log10(each.seconds / floor)), 1);
  return html("table", { class: "chart" },
    html("caption", {}, say("걸린 시간 (로그 눈금)", "Time taken (log scale)")),
    results.map(({ name, seconds, memory_mb: memory, answer, work }) => {
      const bar = html("div", { class: `bar ${answer === null ? "capped" : ""}` });
      bar.style.width = `${Math.max(2, (100 * Math.log10(seconds / floor)) / longest)}%`;
      const steps = Object.values(work).reduce((sum, times) => sum + times, 0).toLocaleString();
      return html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, bar),
        html("td", {}, `${answer === null ? "> " : ""}${(seconds * 1000).toFixed(2)} ms · ${memory.toFixed(0)} MB · ${steps} ${say("단계", "steps")}`));
    }));
}

export function playgroundTab(app, problem) {
  const [board, outcome, steps, ran, compared] = Array.from({ length: 5 }, () => html("div"));
  let [latest, focus, clicks] = [0, [0, 0], Promise.resolve()];

  async function update(click) {
    const turn = ++latest;
    const [method, mistake] = choice.value.split("/");
    const order = { problem: problem.id, input: input.value, method, mistake, click: click?.join(",") };
    try {
      const played = await ask("play", order);
      if (turn !== latest) return;
      if (click) [input.value, focus] = [played.input, click];
      input.removeAttribute("aria-invalid");
      fill(board, played.board && [html("h3", {}, say("눌러서 고치기", "Click to edit")), clickable(played.board, focus, queueClick)]);
      if (click) board.querySelector("[tabindex='0']").focus();
      fill(outcome, textBlock(say("정답", "Answer"), played.answer, "expected"), played.warnings.map((text) => html("p", { class: "notice" }, say(text))));
      fill(steps, played.trace && player(played.trace, { step: Infinity }));
    } catch (thrown) {
      if (turn !== latest) return;
      input.setAttribute("aria-invalid", "true");
      fill(outcome, atThePlace(thrown, input.value));
      [board, steps].forEach((element) => fill(element));
    }
    remember({ inputs: { ...draft.inputs, [problem.id]: input.value } });
    [runJob, compareJob].forEach((job) => job.reset());
  }
  // In turn, so that quick clicks each build on the one before.
  const queueClick = (place) => (clicks = clicks.then(() => update(place)));

  const input = html("textarea", { id: "input", rows: 8, spellcheck: "false", wrap: "off", "aria-label": say("입력", "Input"), oninput: afterPause(update) },
    draft.inputs[problem.id] ?? problem.examples[0]?.input ?? "");
  const readable = problem.methods.slice(1, -1).map(({ name }) => name);
  const choice = html("select", { "aria-label": say("그릴 풀이", "Method to draw"), hidden: !readable.length, onchange: () => update() },
    readable.map((name) => html("option", { value: name }, name)),
    problem.mistakes.map((name) => html("option", { value: `/${name}` }, `${say("실수", "mistake")}: ${name}`)));
  const order = () => ({ ...submission(), input: input.value });
  const showRun = ({ result } = runJob) =>
    fill(ran, result && textBlock(`${say("내 출력", "Yours")}: ${say(result.verdict_text)}`, result.output + (result.crash ? say(result.crash) : ""), result.verdict === "AC" ? "expected" : "actual"));
  update();
  return [
    html("div", { class: "columns" }, html("div", {}, html("h3", {}, say("입력", "Input")), input), board, html("div", {}, outcome, ran)),
    html("div", { class: "row" },
      choice,
      draft.code.trim() ? runJob.controls(say("내 코드를 이 입력에 돌리기", "Run my code on this input"), order, showRun)
        : html("span", { class: "notice" }, say("채점 탭에 코드를 넣으면 여기서도 돌려 볼 수 있습니다.", "Put code in the Judge tab to run it here.")),
      readable.length > 0 && compareJob.controls(say("풀이 방법 비교하기", "Compare methods"), order, () => fill(compared, compareJob.result && chart(compareJob.result)))),
    compared,
    steps,
  ];
}
