// One draft for each problem. The server keeps it; until it has, so does the browser.
import { afterPause, ask } from "./api.js";
import { History } from "./history.js";

const FIELDS = ["code", "name", "language", "input", "lineage", "claim"];
const UNSAVED = "banrye-unsaved-v1:";
const RELEASED = "banrye-draft-v1";
const LOOKS = "banrye-looks-v1";
const KEEPALIVE_CHARACTERS = 10_000; // a browser sends only 64 KB from a page that is closing
const drafts = new Map();

/** A forbidden or full store only costs the second copy. */
const local = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // As above.
    }
  },
};

export const looks = () => local.read(LOOKS) ?? {};
export const keepLooks = (changes) => local.write(LOOKS, { ...looks(), ...changes });
export const newLineage = () => crypto.randomUUID().replaceAll("-", "");

class Draft {
  /** Called when it is saved, fails to be, or is changed from another tab. */
  onNews = () => {};
  /** Why it could not be saved. */
  fault = null;
  clashes = false;
  #isDirty = false;
  #saving = Promise.resolve();
  #saveSoon = afterPause(() => this.save(), 400);

  constructor(stored) {
    Object.assign(this, stored, { lineage: stored.lineage || newLineage() });
    [this.codeHistory, this.inputHistory] = [new History(this.code), new History(this.input)];
  }

  get isSaved() {
    return !this.#isDirty;
  }

  get #record() {
    return Object.fromEntries(["problem", "revision", ...FIELDS].map((field) => [field, this[field]]));
  }

  change(changes) {
    Object.assign(this, changes);
    this.#isDirty = true;
    local.write(UNSAVED + this.problem, this.#record);
    this.#saveSoon();
  }

  /** In turn, since each save needs the revision that the one before gave. */
  save() {
    return (this.#saving = this.#saving.then(async () => {
      if (!this.#isDirty) return;
      const sent = this.#record;
      try {
        const keepalive = sent.code.length + sent.input.length < KEEPALIVE_CHARACTERS;
        Object.assign(this, await ask("keep", sent, { keepalive }), { fault: null });
        this.#isDirty = FIELDS.some((field) => sent[field] !== this[field]);
        local.write(UNSAVED + this.problem, this.#isDirty ? this.#record : null);
      } catch (thrown) {
        this.fault = thrown;
      }
      this.onNews();
    }));
  }

  /** Takes up what another tab has saved, as a step that can be undone. */
  async refresh() {
    await this.save();
    const [known, stored] = [this.revision, await ask("draft", { problem: this.problem }).catch(() => null)];
    if (!stored?.revision || this.#isDirty || known !== this.revision || stored.revision === known) return;
    Object.assign(this, stored);
    for (const [history, text] of [[this.codeHistory, this.code], [this.inputHistory, this.input]]) {
      if (history.now.text !== text) history.record(text, history.now.selection);
    }
    this.onNews(true);
  }
}

export async function draftOf(problem) {
  if (!drafts.has(problem)) drafts.set(problem, ask("draft", { problem }).then((stored) => new Draft(stored)));
  try {
    return await drafts.get(problem);
  } catch (thrown) {
    drafts.delete(problem);
    throw thrown;
  }
}

export const saveAll = () => drafts.forEach((draft) => draft.then((each) => each.save(), () => {}));

/** Hands the server what an earlier page could not, and the one draft that the first release kept. */
export async function takeOverLeftovers() {
  const released = local.read(RELEASED);
  if (released) {
    const { problem = "", code = "", name = "", language = "", inputs = {}, pageLanguage, theme } = released;
    keepLooks({ language: pageLanguage, theme, ...looks() });
    const changes = [...Object.entries(inputs).map(([each, input]) => [each, { input }]), [problem, code && { code, name, language, lineage: newLineage() }]];
    for (const [each, change] of changes) await ask("keep", { ...(await ask("draft", { problem: each })), earlier: "", ...change });
    local.write(RELEASED, null);
  }
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED));
  } catch {
    // With no store there are no leftovers.
  }
  for (const key of keys) await ask("keep", local.read(key) ?? {}).then(() => local.write(key, null), () => {});
}
