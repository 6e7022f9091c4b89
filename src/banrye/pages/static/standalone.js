// The page that `explain --html` and `judge --html` write.
import { fill, html, say, switches } from "./dom.js";
import { player } from "./player.js";
import { reportView } from "./report.js";

const data = JSON.parse(document.getElementById("data").textContent);
const pageState = { steps: true };
const pageRoot = document.body.appendChild(html("main"));

function drawPage() {
  const trace = data.trace ?? data.report.trace;
  const title = trace ? say(trace.title) : data.report.file;
  fill(pageRoot,
    html("header", {}, html("h1", {}, title, html("small", {}, trace?.problem)), switches(drawPage)),
    data.report ? reportView(data.report, pageState) : player(data.trace, pageState));
}
drawPage();
