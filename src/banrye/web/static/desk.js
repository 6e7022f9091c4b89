// The code's side of the page: the editor, what the code is taken for, and its earlier versions.
import { afterPause, ask, failure } from "./api.js";
import { claimOf, cluesOf, fits } from "./clues.js";
import { fill, html, say } from "./dom.js";
import { draftOf } from "./drafts.js";
import { EarlierList, MOVED, REFUSED } from "./earlier.js";
import { Editor } from "./editor.js";
import { button, labelled, languageChoice, offer, words } from "./widgets.js";

const MOST_BYTES = { source: 1 << 20, notebook: 1.4 * (1 << 20) };

const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? "") });
    reader.onerror = () => reject({ error: { ko: "파일을 읽을 수 없습니다.", en: "The file cannot be read." } });
    reader.readAsDataURL(file);
  });

export class Desk {
  editor = new Editor("code", (effect) => this.#edited(effect));
  #message = null;
  #messages = html("div");
  #clues = html("span", { class: "notice", id: "detected" });
  #earlier;
  #detectSoon = afterPause(() => this.#detectLanguage());

  constructor(app) {
    this.app = app;
    this.#earlier = new EarlierList(app.verdicts, (entry) => (this.#put(entry), this.editor.box.focus()));
    const chooser = html("input", { type: "file", hidden: true, onchange: () => chooser.files[0] && this.takeFile(chooser.files[0]).then(() => (chooser.value = "")) });
    this.language = languageChoice(app.languages, (language) => this.setLanguage(language));
    labelled(this.editor.box, "내 코드", "Your code");
    labelled(this.editor.box, "코드를 붙여 넣거나, 파일을 이 창에 끌어다 놓으세요.", "Paste your code, or drop a file anywhere on this page.", "placeholder");
    this.editor.box.setAttribute("aria-describedby", "keys");
    this.element = html("section", { class: "desk" },
      html("div", { class: "row" }, button(words("파일 고르기", "Choose a file"), () => chooser.click()), chooser, this.language, this.#earlier.element, this.#clues),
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
    this.draw();
    this.#detectSoon();
  }

  draw() {
    const { draft, languages } = this.app;
    const language = draft.language || draft.detectedLanguage;
    this.editor.language = language;
    this.language.value = draft.language;
    fill(this.#clues, draft.code.trim() && [draft.name, languages[language], draft.isSaved && say("저장됨", "saved")].filter(Boolean).join(" · "));
    this.#earlier.draw(draft.earlier);
    fill(this.#messages,
      draft.fault && failure(draft.fault),
      draft.clashes && offer(say("다른 탭에서도 이 문제의 코드를 고쳤습니다. 그쪽 코드는 '이전 코드'에 있습니다.", "Another tab changed this draft too. Its version is under Earlier code.")),
      this.#message?.());
  }

  setLanguage(language) {
    this.editor.history.now.origin.language = language;
    this.#edited();
  }

  async #detectLanguage() {
    const { draft } = this.app, { name, code } = draft;
    const clues = await cluesOf(draft).catch(() => null);
    if (!clues || name !== draft.name || code !== draft.code) return;
    draft.detectedLanguage = clues.language;
    this.draw();
  }

  /** Whether the code's clues allow that it solves `problem`. */
  async mayBeFor(problem) {
    const { app } = this;
    return Promise.all([cluesOf(app.draft), draftOf(problem), app.detailsOf(problem)]).then((known) => fits(...known), () => false);
  }

  /** The user, or the judge, says that `text` solves the draft's problem. That holds for all code with the same clues. */
  async claim(draft, text = draft.text) {
    const clues = await cluesOf(text).catch(() => null);
    if (clues && draft.problem && !fits(clues, draft, await this.app.detailsOf(draft.problem))) draft.change({ claim: claimOf(clues) });
  }

  /**
   * Takes the code, with its undo, to another problem, or to none for "". The one that it leaves gets its own draft back.
   * False if, meanwhile, `text` has made way for another or the user has gone elsewhere.
   */
  async moveTo(problem, text = this.app.draft.text) {
    const { app } = this, from = app.draft, own = await this.#ownDraft(text);
    let displaces = false;
    const isOpen = await app.open(problem, (to) => {
      if (app.draft !== from || from.text.origin !== text.origin) return false;
      displaces = to.code.trim() && to.code !== from.code;
      from.keep(from.text, problem ? MOVED : REFUSED);
      this.editor.notePlace();
      from.codeHistory.handOver(to.codeHistory);
      to.detectedLanguage = from.detectedLanguage;
      to.follow();
      from.put(own);
      return true;
    });
    if (!isOpen) return false;
    this.#message = problem && displaces ? () => offer(say("이 문제에 원래 있던 코드는 '이전 코드'에 있습니다.", "The code that this problem had is under Earlier code.")) : null;
    this.draw();
    await this.claim(app.draft, text);
    return true;
  }

  /** The last text that the current problem held whose clues fit it. */
  async #ownDraft(leaving) {
    const { draft, details } = this.app;
    for (const each of draft.problem ? draft.earlier : []) {
      const clues = each.code !== leaving.code && (await cluesOf(each).catch(() => null));
      if (clues && fits(clues, draft, details)) return each;
    }
    return { code: "" };
  }

  #put(text) {
    this.editor.notePlace();
    this.app.draft.put(text);
    this.editor.reload();
    this.#changed();
  }

  /** A file is judged at once. One that names its problem goes straight there. */
  async takeFile(file) {
    const { app } = this;
    try {
      if (file.size > MOST_BYTES[/\.ipynb$/i.test(file.name) ? "notebook" : "source"]) throw { error: { ko: "파일이 1 MB를 넘습니다.", en: "The file is over 1 MB." } };
      const { code, problems, is_certain: isCertain } = await ask("detect", { name: file.name, file: await base64Of(file) });
      const left = app.draft.problem;
      if (isCertain && problems[0] !== left && !(await app.open(problems[0]))) return;
      const before = this.editor.history.now;
      this.#put({ code: code ?? "", name: file.name });
      const state = this.editor.history.now;
      const undo = async () => {
        if (state !== before) this.editor.step(-1);
        if (left !== app.draft.problem) await app.open(left);
        this.editor.box.focus();
      };
      this.#message = () => offer(say(`${file.name} 파일을 열었습니다. 파일 자체는 바뀌지 않습니다.`, `Opened ${file.name}. The file itself is never changed.`), button(say("되돌리기", "Undo"), undo, { id: "undo" }));
      this.draw();
      app.judge();
    } catch (thrown) {
      this.#message = () => failure(thrown);
      this.draw();
    }
  }

  /** A file's name belongs to the file's text, so pasted lines end it. A picked language ends with the last of the text. */
  #edited({ replacesAll, pastesLines, overwrites } = {}) {
    const { draft } = this.app, { now } = this.editor.history;
    if (replacesAll) now.origin = { name: "", language: draft.code.trim() ? "" : draft.language };
    else if (pastesLines) now.origin = { name: "", language: draft.language };
    draft.follow(overwrites);
    this.#changed();
  }

  #changed() {
    this.#message = null;
    this.app.codeChanged();
    this.draw();
    this.#detectSoon();
  }

  #offerToBring(left) {
    const bring = () => (this.#put(left.text), this.claim(this.app.draft));
    return offer(say("이 문제에는 아직 코드가 없습니다. 방금 보던 코드는 있던 곳에 그대로 있습니다.", "This problem has no code yet. The code that you had stays where it was."),
      button(say("그 코드를 여기로 복사", "Copy that code here"), bring, { id: "bring" }));
  }
}
