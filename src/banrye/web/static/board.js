// The playground's board to click on, and its chart of the methods.
import { html, say } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** One tab stop: the arrow keys move between the cells. */
export function clickable({ kind, cells, is_binary: isBinary }, focus, click) {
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

/** `about(name)` says what a method does. */
export function chart(results, about) {
  const floor = 1e-5;
  const longest = Math.max(...results.map((each) => Math.log10(each.seconds / floor)), 1);
  return html("div", { class: "chart card" },
    html("h3", {}, say("걸린 시간 (로그 눈금)", "Time taken (log scale)")),
    results.map(({ name, seconds, memory_mb: memory, answer, work }) => {
      const bar = html("div", { class: `bar ${answer === null ? "capped" : ""}` });
      bar.style.width = `${Math.max(2, (100 * Math.log10(seconds / floor)) / longest)}%`;
      const steps = Object.values(work).reduce((sum, times) => sum + times, 0);
      const figures = [`${answer === null ? "> " : ""}${(seconds * 1000).toFixed(2)} ms`, `${memory.toFixed(0)} MB`, steps && `${steps.toLocaleString()} ${say("단계", "steps")}`];
      return html("div", {}, html("p", {}, about(name)), bar, html("p", { class: "notice" }, figures.filter(Boolean).join(" · ")));
    }));
}
