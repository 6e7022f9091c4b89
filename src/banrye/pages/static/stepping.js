// What both of the page's players do: hold a step, and move it by buttons, a slider and keys.
import { html, say, svg } from "./dom.js";

/**
 * Keeps `position.step` within 0..last, and calls `draw(step, remark)` after each `show(step, remark)`.
 * `onMove` hears first when the user moves it. Stepping passes over the steps that `isHidden`.
 */
export function stepper(position, last, draw, { onMove = () => {}, isHidden = () => false }) {
  const count = html("span", { class: "step-count" });
  const scrub = html("input", { type: "range", min: 0, max: last, "aria-label": say("단계", "Step"), oninput: () => move(+scrub.value) });
  function show(step, remark) {
    scrub.value = position.step = Math.max(0, Math.min(last, step));
    count.textContent = `${position.step + 1} / ${last + 1}`;
    draw(position.step, remark);
  }
  const move = (step) => (onMove(), show(step));
  const moveBy = (by) => () => {
    let step = position.step + by;
    while (step > 0 && step < last && isHidden(step)) step += by;
    move(step);
  };
  // By physical key, so that a Hangul layout makes no difference.
  const keys = { ArrowRight: moveBy(1), ArrowLeft: moveBy(-1), Home: () => move(0), End: () => move(last) };
  const controls = (between, after) => html("div", { class: "controls" },
    iconButton("first", say("처음 (Home)", "First (Home)"), keys.Home),
    iconButton("back", say("이전 (←)", "Back (←)"), keys.ArrowLeft),
    between,
    iconButton("next", say("다음 (→)", "Next (→)"), keys.ArrowRight),
    iconButton("last", say("끝 (End)", "Last (End)"), keys.End),
    after, scrub, count);
  return { show, keys, controls };
}

const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M16 5v14L6 12z",
  play: "M8 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8 5v14l10-7z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};
export const icon = (name) => svg("svg", { viewBox: "0 0 24 24", width: 20, "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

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
