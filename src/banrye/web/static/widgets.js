// Small parts of the workbench. What a user types in is made once, and only its words change.
import { html, say } from "./dom.js";

const worded = [];

/** Calls `write` with the words now, and again whenever the language changes. */
export function inEitherLanguage(ko, en, write) {
  worded.push(() => write(say(ko, en)));
  write(say(ko, en));
}

export const reword = () => worded.forEach((write) => write());

/** For an element that is never redrawn. */
export function words(ko, en) {
  const node = document.createTextNode("");
  inEitherLanguage(ko, en, (text) => (node.data = text));
  return node;
}

export function labelled(element, ko, en, attribute = "aria-label") {
  inEitherLanguage(ko, en, (text) => element.setAttribute(attribute, text));
  return element;
}

export const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);

export const notice = (...content) => html("p", { class: "notice" }, content);

/** A message that offers what to do next. */
export const offer = (text, ...buttons) =>
  html("div", { class: "offer", role: "status" }, html("p", {}, text), html("div", { class: "row" }, buttons));

/** Its first choice lets the code tell. */
export function languageChoice(languages, onchange) {
  const select = html("select", { onchange: () => onchange(select.value) },
    html("option", { value: "" }, words("언어: 자동", "Language: detect")),
    Object.entries(languages).map(([value, title]) => html("option", { value }, title)));
  return labelled(select, "언어", "Language");
}
