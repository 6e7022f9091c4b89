// Talking to the server, and what the page remembers.
import { fill, html, say } from "./dom.js";

// The token leaves the address bar at once, so that history and bookmarks never hold it.
const offered = new URLSearchParams(location.search).get("token");
if (offered) sessionStorage.setItem("token", offered);
history.replaceState(null, "", "/");

const STORE = "banrye-draft-v1";
const GONE = { ko: "서버에 연결할 수 없습니다. 터미널에서 banrye serve를 다시 실행하세요.", en: "The server is gone. Run banrye serve again." };

export const draft = { tab: "judge", problem: "", language: "", name: "", code: "", inputs: {} };
try {
  Object.assign(draft, JSON.parse(localStorage.getItem(STORE)));
} catch {
  // A damaged or forbidden store only costs the draft.
}

export function remember(changes = {}) {
  Object.assign(draft, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify(draft));
  } catch {
    // As above.
  }
}

/** Throws {error: {ko, en}}, with `line` and `column` for a bad input. */
async function request(path, body, signal) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("token")}` };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`/api/${path}`, { ...options, headers, signal }).catch(() => Promise.reject({ error: GONE }));
  if (!response.ok) throw await response.json().catch(() => ({ error: { ko: response.statusText, en: response.statusText } }));
  return response;
}

export const ask = async (path, body) => (await request(path, body)).json();

export const failure = ({ error }) => html("p", { class: "failure", role: "alert" }, say(error ?? GONE));

/** One kind of job, with its live progress and its Cancel. It outlasts a redraw of the page. */
export class Job {
  result = null;
  #failed = null;
  #progress = null;
  #control = null;
  #status = html("div");
  #done = () => {};

  constructor(kind) {
    this.kind = kind;
  }

  /** The button and the status line. `done` is called whenever `result` changes. */
  controls(label, order, done, primary = false) {
    this.#done = done;
    this.#status = html("div", { class: "status", "aria-live": "polite" });
    this.#draw();
    const start = html("button", { type: "button", id: this.kind, class: primary && "primary", onclick: () => this.start(order()) }, label);
    return html("div", { class: "job" }, start, this.#status);
  }

  reset() {
    this.#control?.abort();
    this.result = this.#failed = this.#progress = this.#control = null;
    this.#draw();
    this.#done();
  }

  async start(order) {
    this.reset();
    const control = (this.#control = new AbortController());
    this.#progress = { ko: "시작하는 중", en: "starting" };
    this.#draw();
    try {
      const reader = (await request(this.kind, await order, control.signal)).body.pipeThrough(new TextDecoderStream()).getReader();
      for (let pending = ""; this.result === null; ) {
        const { value, done } = await reader.read();
        if (done) throw {};
        const lines = (pending + value).split("\n");
        pending = lines.pop();
        for (const event of lines.map((line) => JSON.parse(line))) {
          if (event.error) throw event;
          this.result = event.result ?? null;
          if (event.progress) this.#status.querySelector(".progress").textContent = say((this.#progress = event.progress));
        }
      }
    } catch (thrown) {
      if (control.signal.aborted) return;
      this.#failed = thrown;
    }
    this.#progress = null;
    this.#draw();
    this.#done();
  }

  #draw() {
    const cancel = () => (this.reset(), fill(this.#status, say("취소했습니다.", "Cancelled.")));
    fill(this.#status,
      this.#progress && [html("button", { type: "button", class: "cancel", onclick: cancel }, say("취소", "Cancel")),
        html("progress"), html("span", { class: "progress" }, say(this.#progress))],
      this.#failed && failure(this.#failed));
  }
}

/** `action` runs once typing has paused. */
export function afterPause(action, milliseconds = 150) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

export const submission = () => ({ problem: draft.problem, language: draft.language, name: draft.name, code: draft.code });
