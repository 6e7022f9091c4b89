// A verdict, with its counterexample, notes, hints and source.
import { fill, html, listing, say } from "./dom.js";
import { player, stage } from "./player.js";

const MOST_SHOWN = 4000;

export function textBlock(title, text, kind = "") {
  const copy = html("button", { type: "button", class: "small" }, say("복사", "Copy"));
  copy.onclick = () => navigator.clipboard.writeText(text).then(() => (copy.textContent = say("복사함", "Copied")));
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return html("div", { class: `text-block ${kind}` },
    html("h3", {}, title, text && navigator.clipboard && copy),
    html("pre", { tabindex: 0 }, shown || html("i", {}, say("(없음)", "(nothing)"))));
}

function gauge(name, used, limit, unit) {
  return html("label", { class: "gauge" }, name, " ", html("b", {}, `${used}${unit}`), ` / ${+limit.toFixed(2)}${unit}`,
    html("meter", { value: used, max: limit, high: limit * 0.7, optimum: 0 }));
}

function excerpt(name, { text, at }) {
  const visible = (part) => part.replaceAll(" ", "·").replaceAll("\n", "¶").replaceAll("\t", "→").replaceAll("\r", "←");
  const letters = [...text];
  const [, word, rest] = letters.slice(at).join("").match(/^(\S*)(.*)$/s);
  return [name, "\t", visible(letters.slice(0, at).join("")), html("mark", {}, word || "∅"), visible(rest), "\n"];
}

function counterexample(report) {
  const found = report.counterexample;
  const picture = report.trace && stage({ ...report.trace, frames: report.trace.frames.slice(-1) });
  picture?.show(0);
  const { difference } = found;
  return html("section", { class: "counterexample" },
    html("h2", {}, say("반례", "Counterexample"), html("small", {}, say(found.minimality_text))),
    html("div", { class: "columns" },
      textBlock(say("입력", "Input"), found.input, "input"),
      textBlock(say("정답", "Expected"), found.expected, "expected"),
      textBlock(say("내 출력", "Yours"), found.actual, "actual")),
    found.truncated && html("p", { class: "notice" }, say("너무 길어 앞부분만 실었습니다.", "Only the start of these long texts is here.")),
    difference && (found.expected.length > 30 || report.verdict === "PE") && html("div", { class: "text-block" },
      html("h3", {}, say(`처음 다른 곳: ${difference.actual.line}번째 줄`, `First difference, on line ${difference.actual.line}`)),
      html("pre", {}, excerpt(say("정답  ", "expected"), difference.expected), excerpt(say("내 출력", "yours   "), difference.actual))),
    (picture || found.witness_text) && html("div", { class: "card" },
      html("h3", {}, say("정답의 근거", "Why that is the answer")),
      picture?.element,
      found.witness_text && html("p", { class: "witness" }, say(found.witness_text))));
}

function hints(report, state) {
  const element = html("section", { class: "hints", "aria-live": "polite" });
  function draw() {
    const shown = state.hints ?? 0;
    const more = () => ((state.hints = shown + 1), draw(), element.querySelector("button")?.focus());
    fill(element, html("ol", {}, report.hints.slice(0, shown).map((hint) => html("li", {}, say(hint)))),
      shown < report.hints.length && html("button", { type: "button", onclick: more },
        say(`힌트 보기 (${shown + 1}/${report.hints.length})`, `Show hint ${shown + 1} of ${report.hints.length}`)));
  }
  draw();
  return element;
}

/** `state` keeps the hints shown and the player's step across a redraw. */
export function reportView(report, state) {
  const source = listing(report.source, say("내 코드", "Your code"));
  requestAnimationFrame(() => source.mark((report.line?.number ?? 0) - 1));
  const fold = (name, title, content) =>
    html("details", { class: name, open: state[name], ontoggle: (event) => (state[name] = event.target.open) }, html("summary", {}, title), content);
  state.code ??= !!report.line;
  return html("article", { class: "report" },
    html("div", { class: `verdict ${report.verdict}` },
      html("h2", {}, say(report.verdict_text), html("small", {}, [report.verdict, report.file, report.problem, report.language].filter(Boolean).join(" · "))),
      report.cpu_seconds != null && html("div", { class: "gauges" },
        gauge(say("시간", "Time"), report.cpu_seconds, report.limits.seconds, say("초", " s")),
        gauge(say("메모리", "Memory"), report.memory_mb, report.limits.memory_mb, " MB")),
      report.tried && html("p", {}, say(report.tried))),
    report.compiler_message && textBlock(say("컴파일러의 메시지", "The compiler says"), report.compiler_message),
    report.crash && textBlock(say("이유", "Reason"), say(report.crash)),
    report.notes.length > 0 && html("ul", { class: "notes" }, report.notes.map((note) => html("li", {}, say(note)))),
    report.counterexample && counterexample(report),
    hints(report, state),
    fold("code", say("내 코드", "Your code"), source.element),
    report.trace && fold("steps", say("이 입력을 한 단계씩 풀어 보기", "Solve this input step by step"), player(report.trace, state)));
}
