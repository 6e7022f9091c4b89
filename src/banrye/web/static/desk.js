// The code's side of the page: the editor, what the code is taken for, and its earlier versions.
import { afterPause, ask, failure } from "./api.js";
import { fill, html, say } from "./dom.js";
import { draftOf, newLineage } from "./drafts.js";
import { Editor } from "./editor.js";
import { History } from "./history.js";
import { button, labelled, languageChoice, offer, words } from "./widgets.js";

const MOST_BYTES = { source: 1 << 20, notebook: 1.4 * (1 << 20) };
const NOTHING = { language: null, problems: [], missing: null, parameters: null };
const identity = ({ name, language, lineage, claim }) => ({ name, language, lineage, claim });
const contentOf = (draft) => ({ code: draft.code, ...identity(draft) });
const blank = () => ({ code: "", name: "", language: "", claim: "", lineage: newLineage() });

function give(draft, content, history) {
  Object.assign(draft, { codeHistory: history, displaced: null, detected: null, lastCode: content.code });
  draft.change(content);
}

const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? "") });
    reader.onerror = () => reject({ error: { ko: "파일을 읽을 수 없습니다.", en: "The file cannot be read." } });
    reader.readAsDataURL(file);
  });

/** Whether `after` is other code altogether, and no revision of `before`. */
function isOtherCode(before, after) {
  const linesOf = (text) => new Set(text.split("\n").map((line) => line.trim()).filter((line) => line.length > 1));
  const [old, now] = [linesOf(before), linesOf(after)];
  const shared = [...now].filter((line) => old.has(line)).length;
  const isOneSmallEdit = Math.abs(before.length - after.length) < 3 && (before[0] === after[0] || before.at(-1) === after.at(-1)) && old.size < 4;
  return !isOneSmallEdit && 2 * shared < Math.max(old.size, 1) && !after.includes(before.trim());
}

export class Desk {
  editor = new Editor("code", (how) => this.#edited(how));
  /** What the code's name, header and form say. */
  detected = NOTHING;
  #detections = 0;
  #detectedAt = 0;
  #message = null;
  #messages = html("div");
  #clues = html("span", { class: "notice", id: "detected" });
  #earlier = html("select", { id: "earlier", onchange: () => this.#restore() });
  #detectSoon = afterPause(() => this.detect());

  constructor(app) {
    this.app = app;
    const chooser = html("input", { type: "file", hidden: true, onchange: () => chooser.files[0] && this.takeFile(chooser.files[0]).then(() => (chooser.value = "")) });
    this.language = languageChoice(app.languages, (language) => this.setLanguage(language));
    labelled(this.editor.box, "내 코드", "Your code");
    labelled(this.editor.box, "코드를 붙여 넣거나, 파일을 이 창에 끌어다 놓으세요.", "Paste your code, or drop a file anywhere on this page.", "placeholder");
    labelled(this.#earlier, "이전 코드", "Earlier code");
    this.editor.box.setAttribute("aria-describedby", "keys");
    this.element = html("section", { class: "desk" },
      html("div", { class: "row" }, button(words("파일 고르기", "Choose a file"), () => chooser.click()), chooser, this.language, this.#earlier, this.#clues),
      this.#messages,
      this.editor.element,
      html("p", { class: "notice", id: "keys" }, words("Ctrl+Enter 채점 · Tab 들여쓰기 · Esc 다음 Tab으로 빠져나가기", "Ctrl+Enter judges · Tab indents · Esc, then Tab, leaves the editor")));
  }

  /** Shows the current problem's draft. `left` is the draft that was open before. */
  open(left) {
    const { draft } = this.app;
    draft.onNews = (isChanged) => draft === this.app.draft && (isChanged ? this.app.reopen() : this.draw());
    this.editor.open(draft.codeHistory);
    this.#message = left?.code.trim() && !draft.code.trim() && left !== draft ? () => this.#offerToBring(left) : null;
    this.detected = draft.detected ?? NOTHING;
    this.draw();
    this.#detectSoon();
  }

  draw() {
    const { draft, languages } = this.app;
    const language = draft.language || this.detected.language;
    this.editor.language = language;
    this.language.value = draft.language;
    fill(this.#clues, draft.code.trim() && [draft.name, languages[language], draft.isSaved && say("저장됨", "saved")].filter(Boolean).join(" · "));
    this.#earlier.hidden = !draft.earlier.length;
    const when = (seconds) => new Date(1000 * seconds).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
    if (document.activeElement !== this.#earlier) {
      fill(this.#earlier, html("option", { value: "" }, say("이전 코드…", "Earlier code…")),
        draft.earlier.map((each, value) => html("option", { value }, `${when(each.saved)} ${each.name || each.code.trim().slice(0, 30)}`)));
    }
    fill(this.#messages,
      draft.fault && failure(draft.fault),
      draft.clashes && offer(say("다른 탭에서도 이 문제의 코드를 고쳤습니다. 그쪽 코드는 '이전 코드'에 있습니다.", "Another tab changed this draft too. Its version is under Earlier code.")),
      this.#message?.());
  }

  setLanguage(language) {
    this.app.draft.change({ language });
    this.app.codeChanged();
    this.draw();
  }

  async detect() {
    const [{ draft }, turn] = [this.app, ++this.#detections], { name, code } = draft;
    const detected = code.trim() ? await ask("detect", { name, code }).catch(() => null) : NOTHING;
    if (!detected || turn < this.#detectedAt) return;
    [draft.detected, this.#detectedAt] = [detected, turn];
    if (draft === this.app.draft) (this.detected = detected), this.draw();
  }

  /** The user says that this code solves the current problem. That holds while its clues stay the same. */
  insist() {
    this.app.draft.change({ claim: this.#claim });
  }

  get #claim() {
    const { problems, missing, parameters } = this.detected;
    return JSON.stringify([problems, missing?.en, parameters]);
  }

  /** The problem to judge it as: "" leaves that to the judge, and null is one that we lack. */
  get problem() {
    const { draft, details } = this.app, { problems, missing, parameters } = this.detected;
    if (draft.problem && draft.claim === this.#claim) return draft.problem;
    const isOwn = "description" in (details ?? {});
    if (missing && !isOwn) return null;
    if (problems.length) return problems.includes(draft.problem) ? draft.problem : "";
    return parameters && String(parameters) !== String(details?.parameters) && !isOwn ? "" : draft.problem;
  }

  /** Takes the code along to another problem, with its undo. This one gets back what that displaced. */
  async moveTo(problem) {
    const from = this.app.draft;
    await (await draftOf(problem).catch(() => null))?.save();
    const isOpen = await this.app.open(problem, (to) => {
      const [moved, stays] = [contentOf(from), from.displaced || (from.problem ? contentOf(from) : blank())];
      to.arrival = { from, lineage: moved.lineage, content: contentOf(to), history: to.codeHistory };
      give(to, moved, from.codeHistory);
      give(from, stays, new History(stays.code));
      to.detected = this.detected;
    });
    if (!isOpen) return;
    await this.detect();
    this.insist();
    await this.app.draft.save();
  }

  /** Undoing the step that brought the code undoes its move too. */
  #moveBack(draft) {
    const { from, content, history } = draft.arrival, carried = draft.codeHistory;
    draft.arrival = null;
    this.app.open(from.problem, () => {
      give(from, { ...contentOf(from), code: carried.now.text }, carried);
      give(draft, content, history);
    });
  }

  /** Other code in place of this, which Undo and Earlier code bring back. */
  async put(other) {
    const [{ draft }, { code, ...changes }] = [this.app, other];
    await draft.save();
    this.#message = null;
    this.editor.replace(code);
    draft.change(changes);
    this.editor.history.now.identity = identity(draft);
    this.draw();
  }

  /** A file is judged at once. */
  async takeFile(file) {
    try {
      if (file.size > MOST_BYTES[/\.ipynb$/i.test(file.name) ? "notebook" : "source"]) throw { error: { ko: "파일이 1 MB를 넘습니다.", en: "The file is over 1 MB." } };
      const { code, problems, is_certain: isCertain } = await ask("detect", { name: file.name, file: await base64Of(file) });
      await this.put({ code: code ?? "", name: file.name, language: "" });
      if (isCertain && problems[0] !== this.app.draft.problem) await this.moveTo(problems[0]);
      const state = this.editor.history.now;
      const undo = () => (this.editor.step(-1), this.editor.box.focus());
      this.#message = () => this.editor.history.now === state && offer(say(`${file.name} 파일을 열었습니다. 파일 자체는 바뀌지 않습니다.`, `Opened ${file.name}. The file itself is never changed.`), button(say("되돌리기", "Undo"), undo, { id: "undo" }));
      this.draw();
      this.app.judge();
    } catch (thrown) {
      this.#message = () => failure(thrown);
      this.draw();
    }
  }

  #edited(how) {
    const { draft } = this.app, { now } = this.editor.history;
    const [changes, { arrival }] = [{ code: now.text }, draft];
    const undoesArrival = how === "undo" && arrival && now.identity?.lineage !== arrival.lineage && arrival.from.code === now.text;
    if (undoesArrival) return this.#moveBack(draft);
    if (draft.code.trim()) draft.lastCode = draft.code;
    if (how !== "edit") Object.assign(changes, now.identity);
    else if (now.text.trim() && isOtherCode(draft.lastCode ?? "", now.text)) {
      draft.displaced = draft.lastCode && { code: draft.lastCode, ...identity(draft) };
      this.#keepDisplaced(draft);
      Object.assign(changes, { name: "", language: "", claim: "", lineage: newLineage() });
    }
    draft.change(changes);
    now.identity = identity(draft);
    this.#message = null;
    this.app.codeChanged();
    this.draw();
    this.#detectSoon();
  }

  /** For Undo, the state before this edit remembers whose code it held. */
  #keepDisplaced(draft) {
    const { history } = this.editor;
    if (history.step(-1)) (history.now.identity = identity(draft)), history.step(1);
  }

  #restore() {
    const chosen = this.app.draft.earlier[this.#earlier.value];
    this.editor.box.focus();
    if (chosen) this.put({ code: chosen.code, name: chosen.name, lineage: newLineage() });
  }

  #offerToBring(left) {
    const bring = () => this.put(contentOf(left)).then(() => this.detect()).then(() => this.insist());
    return offer(say("이 문제에는 아직 코드가 없습니다. 방금 보던 코드는 그 문제에 남아 있습니다.", "This problem has no code yet. The code that you had stays with its own problem."),
      button(say("그 코드를 여기로 복사", "Copy that code here"), bring, { id: "bring" }));
  }
}
