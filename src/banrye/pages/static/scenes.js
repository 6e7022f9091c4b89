// One SVG layout for each kind of scene. Cells are kept by id, so CSS can slide them.
import { fill, html, say, svg } from "./dom.js";

const UNIT = 40;
const BAR = 110;

const box = (width, height, radius = 6) =>
  svg("rect", { class: "shape", x: -width / 2, y: -height / 2, width, height, rx: radius });
const label = (text, room, y = 0, kind = "label") =>
  svg("text", { class: kind, y, "font-size": Math.min(kind === "tag" ? 11 : 16, (1.65 * room) / text.length || 16) }, text);
const rung = (role, length) =>
  svg("path", { class: "rung", d: role === "blocked" ? "M-4-4l8 8m0-8l-8 8" : `M${-length / 2} 0h${length}` });
const range = (count) => Array.from({ length: count }, (_, index) => index);
const longest = (panels) => Math.max(1, ...panels.flatMap((panel) => panel.cells.map((cell) => cell.text.length)));

// Each layout sees every state of its panel, so that its size never changes between frames.
const LAYOUTS = {
  grid(all) {
    const rows = Math.max(...all.map((panel) => panel.rows));
    const columns = Math.max(...all.map((panel) => panel.columns));
    const top = all.some((panel) => panel.cells.some((cell) => cell.row < 0)) ? 56 : 16;
    const x = (column) => 18 + (column + 0.5) * UNIT;
    const y = (row) => top + (row + 0.5) * UNIT;
    return {
      size: [20 + columns * UNIT, top + 2 + rows * UNIT],
      behind: (panel) => [
        range(panel.columns).map((column) => svg("text", { class: "tag", x: x(column), y: 7, "font-size": 11 }, String(column + panel.numbered_from))),
        range(panel.rows).map((row) => svg("text", { class: "tag", x: 8, y: y(row), "font-size": 11 }, String(row + panel.numbered_from))),
        svg("rect", { class: "field", x: 17, y: top - 1, width: panel.columns * UNIT + 2, height: panel.rows * UNIT + 2, rx: 8 }),
      ],
      place: (cell) => [x(cell.column), y(cell.row)],
      draw: (cell) => (cell.row < 0 ? [box(24, 24, 12)] : [box(UNIT - 4, UNIT - 4), label(cell.text, UNIT - 8)]),
    };
  },

  sequence(all, room) {
    const pitch = Math.max(UNIT, 16 + 9 * longest(all));
    const most = Math.max(1, ...all.map((panel) => panel.cells.length));
    const tallest = Math.max(0, ...all.flatMap((panel) => panel.cells.map((cell) => cell.size)));
    const tagged = all.some((panel) => panel.cells.some((cell) => cell.tag));
    const across = Math.max(1, Math.min(most, Math.floor((room * 1.15) / pitch)));
    const rise = tallest ? BAR : 0;
    const rowHeight = rise + UNIT + (tagged ? 16 : 0);
    const place = (_, index) => [((index % across) + 0.5) * pitch + 1, Math.floor(index / across) * rowHeight + rise + UNIT / 2 + 1];
    return {
      size: [across * pitch + 2, Math.ceil(most / across) * rowHeight + 2],
      behind: () => range(most).map((index) => {
        const [x, y] = place(null, index);
        return svg("line", { class: "slot", x1: x - pitch / 2 + 6, x2: x + pitch / 2 - 6, y1: y + 17, y2: y + 17 });
      }),
      place,
      draw(cell) {
        const shape = box(pitch - 5, UNIT - 4);
        const extra = cell.size ? (BAR * cell.size) / tallest : 0;
        shape.setAttribute("y", 2 - UNIT / 2 - extra);
        shape.setAttribute("height", UNIT - 4 + extra);
        return [shape, label(cell.text, pitch - 8), cell.tag && label(cell.tag, pitch, 28, "tag")];
      },
    };
  },

  ring(all) {
    const seats = all[0].cells.length;
    const radius = Math.max(92, (seats * 46) / (2 * Math.PI));
    const middle = radius + 24;
    const point = (turns, reach) => [middle + reach * Math.sin(2 * Math.PI * turns), middle - reach * Math.cos(2 * Math.PI * turns)];
    function arrow(direction) {
      const [start, end] = [point(-0.17 * direction, 48), point(0.17 * direction, 48)];
      const wings = [41, 55].map((reach) => point(0.135 * direction, reach));
      return svg("path", { class: "arrow", d: `M${start}A48 48 0 0 ${+(direction > 0)} ${end}M${wings[0]}L${end}L${wings[1]}` });
    }
    return {
      size: [2 * middle, 2 * middle],
      behind: (panel) => [
        svg("circle", { class: "track", cx: middle, cy: middle, r: radius }),
        panel.direction ? arrow(panel.direction) : null,
        svg("text", { class: "count", x: middle, y: middle }, panel.middle),
      ],
      place: (_, index) => point(index / seats, radius),
      draw: (cell) => [box(40, 40, 20), label(cell.text, 30, cell.tag ? -6 : 0), cell.tag && label(cell.tag, 30, 10, "tag")],
    };
  },

  pegs([{ rows }]) {
    const step = Math.min(26, 120 / rows);
    const pitch = 44 + rows * step;
    const floor = 44 + rows * 26;
    const x = (peg) => (peg + 0.5) * pitch;
    return {
      size: [3 * pitch, floor + 28],
      lift: 14,
      behind: () => [
        range(3).map((peg) => [
          svg("line", { class: "pole", x1: x(peg), x2: x(peg), y1: 34, y2: floor }),
          svg("text", { class: "tag", x: x(peg), y: floor + 17, "font-size": 14 }, String(peg + 1)),
        ]),
        svg("line", { class: "pole", x1: 6, x2: 3 * pitch - 6, y1: floor + 3, y2: floor + 3 }),
      ],
      place: (cell) => [x(cell.column), floor - 13 - cell.row * 26],
      draw: (cell) => [box(24 + cell.size * step, 23, 11), label(cell.text, 22)],
    };
  },

  ladder([{ rows, columns }]) {
    const [gap, step] = [56, rows > 14 ? 19 : 36];
    const x = (line) => 42 + line * gap;
    const y = (row) => 28 + (row + 0.5) * step;
    const bottom = 28 + rows * step;
    const walk = ({ lines }) =>
      `M${x(lines[0])} 24` + lines.slice(1).map((line, row) => `V${y(row)}H${x(line)}`).join("") + `V${bottom + 4}`;
    return {
      size: [x(columns - 1) + 22, bottom + 36],
      behind: (panel) => [
        range(rows).map((row) => svg("text", { class: "tag", x: 10, y: y(row), "font-size": 11 }, String(row + 1))),
        panel.paths.map((path, index) => svg("g", { class: `cell ${path.role}` },
          svg("path", { class: `walk ${["", "second", "third"][index % 3]}`, d: walk(path) }),
          svg("g", { transform: `translate(${x(path.lines.at(-1))} ${bottom + 20})` }, box(26, 26, 13), label(String(path.lines[0] + 1), 20)))),
        range(columns).map((line) => [
          svg("line", { class: "rail", x1: x(line), x2: x(line), y1: 24, y2: bottom + 4 }),
          svg("text", { class: "label", x: x(line), y: 11, "font-size": 15 }, String(line + 1)),
        ]),
      ],
      place: (cell) => [x(cell.column + 0.5), y(cell.row)],
      draw: (cell) => [rung(cell.role, gap)],
    };
  },
};

/** A figure for one panel, given all its states. `show(panel)` moves it to one of them. */
export function figure(all, room) {
  const layout = LAYOUTS[all[0].kind](all, room);
  const [width, height] = layout.size;
  const [behind, front] = [svg("g"), svg("g")];
  const title = say(all[0].title);
  const zoom = all[0].kind === "sequence" ? 1 : Math.min(1.3, Math.max(620 / height, 0.5), Math.max(1, 330 / width));
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, width: width * zoom, role: "img", "aria-label": title }, behind, front);
  const shown = new Map();

  function show(panel) {
    fill(behind, layout.behind(panel));
    const left = new Set(shown.keys());
    panel.cells.forEach((cell, index) => {
      left.delete(cell.id);
      const [x, y] = layout.place(cell, index);
      if (!shown.has(cell.id)) shown.set(cell.id, { group: front.appendChild(svg("g")), x, y });
      const old = shown.get(cell.id);
      const look = `${cell.text}|${cell.size}|${cell.tag}|${cell.role === "blocked"}`;
      if (look !== old.look) fill(old.group, layout.draw(cell));
      old.group.setAttribute("class", `cell ${cell.role}`);
      old.group.style.transform = `translate(${x}px, ${y}px)`;
      if ((x !== old.x || y !== old.y) && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        const over = layout.lift && x !== old.x ? [[old.x, layout.lift], [x, layout.lift]] : [];
        const stops = [[old.x, old.y], ...over, [x, y]].map(([a, b]) => ({ transform: `translate(${a}px, ${b}px)` }));
        old.group.animate(stops, { duration: over.length ? 480 : 300, easing: "ease-in-out" });
      }
      Object.assign(old, { x, y, look });
    });
    for (const id of left) {
      shown.get(id).group.remove();
      shown.delete(id);
    }
  }
  const element = html("figure", { class: all[0].kind }, html("figcaption", {}, title), picture);
  element.style.setProperty("--legible", `${width * 0.6}px`);
  return { element, show };
}

export function swatch(role, kind) {
  const isRung = kind === "ladder" && role !== "chosen" && role !== "alert";
  return svg("svg", { viewBox: "-11 -11 22 22", width: 18, "aria-hidden": "true" },
    svg("g", { class: `cell ${role}` }, isRung ? rung(role, 16) : box(17, 17, 4)));
}
