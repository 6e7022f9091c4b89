// One text with its undo. The browser's own undo is lost whenever a box is given another text.
const MOST_CHARACTERS = 20_000_000;
const PAUSE_MILLISECONDS = 1000;

export class History {
  /** Where the box was scrolled to, for when this text is shown again. */
  scroll = [0, 0];
  #states;
  #at = 0;
  #typedAt = 0;
  #typing = "";

  /** A text and its edits share one `origin`. Another text that is put in its place has another. */
  constructor(text = "", origin = {}) {
    this.#states = [{ text, selection: [0, 0], origin }];
  }

  get now() {
    return this.#states[this.#at];
  }

  /** Edits of one `kind` that follow each other closely are undone together. */
  record(text, selection, kind = "", origin = this.now.origin) {
    const joins = kind && kind === this.#typing && Date.now() - this.#typedAt < PAUSE_MILLISECONDS;
    [this.#typing, this.#typedAt] = [kind, Date.now()];
    this.#states.length = this.#at + 1;
    if (joins) return Object.assign(this.now, { text, selection });
    this.#states.push({ text, selection, origin });
    while (this.#states.length > 20 && this.#states.length * text.length > MOST_CHARACTERS) this.#states.shift();
    this.#at = this.#states.length - 1;
  }

  /** The present text and its edits become the last steps of `other`. This goes back to what came before them. */
  handOver(other) {
    const start = this.#states.findLastIndex((each, at) => at < this.#at && each.origin !== this.now.origin) + 1;
    const handed = this.#states.splice(start).slice(0, this.#at + 1 - start);
    if (!start) this.#states.push({ text: "", selection: [0, 0], origin: {} });
    this.#at = this.#states.length - 1;
    for (const { text, selection, origin } of handed) other.record(text, selection, "", origin);
    other.scroll = this.scroll;
    this.endTyping();
  }

  /** The next edit is a step of its own. */
  endTyping() {
    this.#typing = "";
  }

  /** By -1 to undo and 1 to redo. False at an end. */
  step(by) {
    if (!this.#states[this.#at + by]) return false;
    this.#at += by;
    this.endTyping();
    return true;
  }
}
