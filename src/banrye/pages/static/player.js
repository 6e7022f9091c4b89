// The step player: pictures, a caption, the source at work, and the controls.
import { fill, html, listing, say, svg } from "./dom.js";
import { figure, swatch } from "./scenes.js";

const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M16 5v14L6 12z",
  play: "M8 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8 5v14l10-7z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};
const icon = (name) => svg("svg", { viewBox: "0 0 24 24", width: 20, "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export const iconButton = (name, text, onclick) =>
  html("button", { type: "button", class: name, "aria-label": text, title: text, onclick }, icon(name));

const FIELDS = "textarea, select, input:not([type=range]), [data-own-keys]";

/** Whether half of the element shows, or enough of a tall one to fill a third of the window. */
function isInView(element) {
  if (!(element.checkVisibility?.() ?? element.offsetParent)) return false;
  const own = element.getBoundingClientRect();
  let [top, bottom] = [Math.max(own.top, 0), Math.min(own.bottom, innerHeight)];
  for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
    if (getComputedStyle(outer).overflowY === "visible") continue;
    const clip = outer.getBoundingClientRect();
    [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
  }
  return bottom - top >= Math.min(own.height / 2, innerHeight / 3);
}

/** `keys` work while the element is well in view, and no field has the focus. */
export function driveByKeys(element, keys) {
  function onKey(event) {
    if (!element.isConnected) return document.removeEventListener("keydown", onKey);
    const { target, code } = event;
    const isTheirs = event.defaultPrevented || target.isContentEditable || target.closest(code === "Space" ? `${FIELDS}, button, summary` : FIELDS);
    if (!keys[code] || isTheirs || event.altKey || event.ctrlKey || event.metaKey || !isInView(element)) return;
    event.preventDefault();
    keys[event.code]();
  }
  document.addEventListener("keydown", onKey);
}

function unpacked(trace) {
  const cells = trace.cells.map((cell) => ({ text: "", role: "plain", row: 0, column: 0, size: 0, tag: "", ...cell }));
  return trace.frames.map((frame) => ({
    ...frame,
    panels: frame.panels.map((panel) => ({
      paths: [], side: "", numbered_from: 1, ...panel,
      key: `${panel.side}|${panel.kind}|${panel.title.en}`,
      cells: panel.cells.map((index) => cells[index]),
    })),
  }));
}

/** The pictures alone. `show(index)` draws a frame. */
export function stage(trace, frames = unpacked(trace)) {
  const states = new Map();
  for (const panel of frames.flatMap((frame) => frame.panels)) {
    if (!states.has(panel.key)) states.set(panel.key, []);
    states.get(panel.key).push(panel);
  }
  const names = { right: say("올바른 풀이", "Right"), mistake: say("실수한 풀이", "Mistaken") };
  const sides = new Map();
  const figures = new Map();
  for (const [key, all] of states) {
    const { side } = all[0];
    if (!sides.has(side)) sides.set(side, html("div", { class: `side ${side}` }, side && html("h3", {}, names[side])));
    figures.set(key, figure(all));
    sides.get(side).append(figures.get(key).element);
  }
  function show(index) {
    const { panels } = frames[index];
    for (const [side, element] of sides) element.hidden = !panels.some((panel) => panel.side === side);
    for (const [key, each] of figures) each.element.hidden = !panels.some((panel) => panel.key === key);
    for (const panel of panels) figures.get(panel.key).show(panel);
  }
  return { element: html("div", { class: "stage" }, [...sides.values()]), show };
}

/** `position` keeps the step and the speed across a redraw in another language. */
export function player(trace, position = {}) {
  const frames = unpacked(trace);
  const last = frames.length - 1;
  const pictures = stage(trace, frames);
  const source = listing(trace.source, say("풀이 코드", "The method's source"));
  const mistaken = trace.mistake && listing(trace.mistake.source, say("실수한 코드", "The mistake's source"));
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const [counters, count, answer] = ["counters", "step-count", "answer"].map((name) => html("span", { class: name }));
  let timer = null;

  const playButton = iconButton("play", say("재생/멈춤 (Space)", "Play or pause (Space)"), () => setPlaying(!timer));
  const scrub = html("input", { type: "range", min: 0, max: last, "aria-label": say("단계", "Step"), oninput: () => jump(+scrub.value) });
  const speed = html("select", { "aria-label": say("속도", "Speed"), onchange: () => ((position.speed = speed.value), setPlaying(!!timer)) },
    ["0.5", "1", "2", "4", "8"].map((value) => html("option", { value, selected: value === (position.speed ?? "1") }, `${value}×`)));

  function show(index) {
    const frame = frames[(position.step = Math.max(0, Math.min(last, index)))];
    pictures.show(position.step);
    source.mark(frame.line);
    mistaken?.mark(frame.mistake_line);
    caption.textContent = say(frame.caption);
    count.textContent = `${position.step + 1} / ${last + 1}`;
    scrub.value = position.step;
    fill(counters, frame.counters.map(({ name, value }) => html("span", {}, say(name), " ", html("b", {}, value))));
    const flat = trace.answer.trim().replaceAll("\n", " / ");
    fill(answer, position.step === last && [say("출력 ", "output "), html("b", {}, flat.length > 90 ? `${flat.slice(0, 90)}…` : flat)]);
  }
  function jump(index) {
    setPlaying(false);
    show(index);
  }
  function setPlaying(on) {
    clearInterval(timer);
    if (on && position.step === last) show(0);
    const tick = () => (element.isConnected && position.step < last ? show(position.step + 1) : setPlaying(false));
    timer = on ? setInterval(tick, 1300 / speed.value) : null;
    fill(playButton, icon(on ? "pause" : "play"));
    playButton.setAttribute("aria-pressed", on);
  }
  const step = (by) => () => jump(position.step + by);
  // By physical key, so that a Hangul layout makes no difference.
  const keys = { ArrowRight: step(1), ArrowLeft: step(-1), Home: step(-last), End: step(last), Space: () => setPlaying(!timer) };

  const element = html("section", { class: `player ${mistaken ? "paired" : ""}` },
    html("div", { class: "card" },
      html("div", { class: "controls" },
        iconButton("first", say("처음 (Home)", "First (Home)"), keys.Home),
        iconButton("back", say("이전 (←)", "Back (←)"), keys.ArrowLeft),
        playButton,
        iconButton("next", say("다음 (→)", "Next (→)"), keys.ArrowRight),
        iconButton("last", say("끝 (End)", "Last (End)"), keys.End),
        speed, scrub, count),
      caption,
      pictures.element,
      html("p", { class: "figures" }, counters, answer),
      html("ul", { class: "legend" }, Object.entries(trace.legend).map(([role, text]) => html("li", {}, swatch(role, frames[0].panels[0].kind), say(text))))),
    html("div", { class: "sources" },
      trace.source.length > 0 && html("div", {}, html("h3", {}, trace.method), source.element),
      mistaken && html("div", {}, html("h3", {}, say(trace.mistake.looks)), mistaken.element)),
    html("p", { class: "notice" }, say(trace.disclaimer), " ", trace.summary && html("b", {}, say(trace.summary))));
  driveByKeys(pictures.element, keys);
  setPlaying(false);
  show(position.step ?? 0);
  return element;
}
