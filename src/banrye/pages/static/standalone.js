// The page that `--html` writes.
import { fill, html, say, switches } from "./dom.js";
import { player } from "./player.js";
import { replayView } from "./replay.js";
import { reportView } from "./report.js";
import { studyView } from "./study.js";

const data = JSON.parse(document.getElementById("data").textContent);
const pageState = { steps: true };
const pageRoot = document.body.appendChild(html("main"));

function content() {
  if (data.report) return reportView(data.report, pageState);
  if (data.study) return studyView(data.study);
  return data.replay ? replayView(data.replay, pageState) : player(data.trace, pageState);
}

function drawPage() {
  const trace = data.trace ?? data.report?.trace;
  const title = trace ? say(trace.title) : data.report?.file ?? data.study?.name ?? data.replay.title;
  fill(pageRoot,
    html("header", {}, html("h1", {}, title, html("small", {}, trace?.problem)), switches(drawPage)),
    content());
}
drawPage();
