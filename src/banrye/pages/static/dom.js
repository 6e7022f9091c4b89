// Building elements, and the page's language and theme. Strings only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

export const fill = (element, ...children) => (element.replaceChildren(), filled(element, {}, children));

export const language = () => document.documentElement.lang;

/** say({ko, en}) or say(ko, en). */
export const say = (text, english) =>
  english === undefined ? text[language()] : language() === "ko" ? text : english;

/** The language and theme buttons. `changed` is called after either. */
export function switches(changed) {
  const root = document.documentElement;
  const isDark = () =>
    root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const button = (id, text, change) =>
    html("button", { id, type: "button", onclick: () => (change(), changed(), document.getElementById(id).focus()) }, text);
  return html("div", { class: "switches" },
    button("language", say("English", "한국어"), () => (root.lang = say("en", "ko"))),
    button("theme", isDark() ? say("밝게", "Light") : say("어둡게", "Dark"), () => (root.dataset.theme = isDark() ? "light" : "dark")));
}

/** Numbered source. `mark(index)` highlights a line and scrolls the box, never the page, to it. */
export function listing(lines, label) {
  const rows = lines.map((pieces) =>
    html("li", {}, pieces.map(([kind, text]) => (kind ? html("span", { class: kind }, text) : text))));
  const element = html("ol", { class: "listing", tabindex: 0, "aria-label": label }, rows);
  function mark(index) {
    rows.forEach((row, at) => row.classList.toggle("at-work", at === index));
    const row = rows[index];
    if (!row) return;
    const offset = row.offsetTop - element.scrollTop;
    if (offset < 20 || offset > element.clientHeight - 50) element.scrollTop = row.offsetTop - element.clientHeight / 2;
  }
  return { element, mark };
}
