"use strict";
// Shows recorded states. Text from the data only ever goes into textContent.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const CELL = 100;

function add(parent, tag, attributes = {}, text = "") {
  const namespace = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Each frame holds only what changed, so a state is the sum of the frames up to it.
function stateAt(recording, frames, index) {
  const tiles = [];
  const tokens = new Map();
  const shown = Math.min(index, frames.length - 1);
  for (let at = 0; at <= shown; at++) {
    const [, , , , moved = [], repainted = [], , , gone = []] = frames[at];
    for (const [label, tile, height, arrow] of moved) tokens.set(label, { label, tile, height, arrow });
    for (const [tile, value] of repainted) tiles[tile] = value;
    for (const label of gone) tokens.delete(label);
  }
  const [turn, mover, phrases, marks, , , die, score] = frames[shown];
  const isOver = shown < index;
  return {
    turn, die, score, tiles, isOver,
    mover: isOver ? null : mover,
    tokens: [...tokens.values()],
    marked: isOver ? [] : recording.marks[marks],
    sentence: isOver ? "This game has already stopped." : phrases.map((id) => recording.phrases[id]).join(""),
  };
}

function drawTile(cell, value, isScored) {
  const kind = typeof value === "string" ? value : isScored ? "scored" : "";
  add(cell, "rect", { class: `tile ${kind}`, x: 2, y: 2, width: 96, height: 96, rx: 9 });
  if (value === "red") add(cell, "path", { class: "sign red", d: "M10 26V10l-3 4m3-4l3 4M19 10v16l-3-4m3 4l3-4" });
  if (value === "blue") add(cell, "path", { class: "sign blue", d: "M12 40L40 12M12 68L68 12M20 88L88 20M48 88L88 48" });
  if (typeof value === "number") add(cell, "text", { x: 50, y: 52, "font-size": 46 }, value);
}

function drawPile(cell, pile, mover) {
  const step = Math.min(34, 84 / pile.length);
  for (const { label, height, arrow } of pile) {
    const y = 50 + (pile.length / 2 - height - 1) * step;
    const piece = add(cell, "g", { class: label === mover ? "piece mover" : "piece" });
    add(piece, "rect", { x: 25, y: y + 1, width: 56, height: step - 2, rx: Math.min(9, step / 3) });
    add(piece, "text", { x: 53, y: y + step / 2, "font-size": Math.min(23, step * 0.78) }, `${label}${arrow}`);
  }
}

function drawDie(cell, value, { arrow }) {
  const die = add(cell, "g", { class: "piece mover" });
  add(die, "rect", { x: 8, y: 8, width: 84, height: 84, rx: 18 });
  add(die, "text", { x: 50, y: 52, "font-size": 42 }, `${value}${arrow ?? ""}`);
}

const pileOn = (state, tile) => state.tokens.filter((token) => token.tile === tile).sort((a, b) => a.height - b.height);

function drawBoard(parent, { columns, origin }, state, other) {
  const rows = state.tiles.length / columns;
  const size = 12 + 1.6 * Math.max(rows, columns);
  const margin = 1.7 * size;
  const viewBox = `${-margin} ${-margin} ${columns * CELL + margin} ${rows * CELL + margin}`;
  const board = add(parent, "svg", { viewBox, role: "img", "aria-label": state.sentence });
  board.style.maxWidth = `${columns * 6 + 1.5}rem`;
  const label = (x, y, number) => add(board, "text", { class: "axis", x, y, "font-size": size }, number + origin);
  for (let column = 0; column < columns; column++) label(column * CELL + 50, -margin / 2, column);
  for (let row = 0; row < rows; row++) label(-margin / 2, row * CELL + 50, row);

  state.tiles.forEach((value, tile) => {
    const cell = add(board, "g", { transform: `translate(${(tile % columns) * CELL} ${Math.floor(tile / columns) * CELL})` });
    const outline = (kind, inset) => add(cell, "rect", { class: kind, x: inset, y: inset, width: 100 - 2 * inset, height: 100 - 2 * inset, rx: 8 });
    const pile = pileOn(state, tile);
    drawTile(cell, value, state.marked.includes(tile));
    if (state.die) {
      if (pile.length) drawDie(cell, value, pile[0]);
    } else {
      if (state.marked.includes(tile)) outline(state.marked[1] === tile ? "path" : "path from", 3);
      drawPile(cell, pile, state.mover);
    }
    const contents = (game) => JSON.stringify([game.tiles[tile], pileOn(game, tile)]);
    if (other && contents(other) !== contents(state)) {
      const flag = add(cell, "g", { transform: "translate(87 13)" });
      add(flag, "circle", { r: 11, fill: "var(--bad)" });
      add(flag, "text", { "font-size": 18, "font-weight": 700, style: "fill: var(--card)" }, "≠");
    }
  });
}

function drawGame(title, recording, state, other) {
  const game = add(byId("games"), "div", { class: "game" });
  add(game, "h2", { class: title.startsWith("✓") ? "good" : "bad" }, title);
  drawBoard(game, recording, state, other);
  if (state.die) {
    const faces = add(game, "div", { class: "faces" });
    const facts = ["top", "north", "east", "west", "south", "bottom"].map((name, face) => [name, state.die[face]]);
    if (state.score != null) facts.push(["total", state.score]);
    for (const [name, value] of facts) add(add(faces, "span", {}, name), "b", {}, value);
  }
  add(game, "p", {}, state.sentence);
  if (!state.die) add(game, "div", { class: "key" }, "⇅ red reverses a pile · ╱╱ blue turns a piece round");
}

let replay = null;
let timer = null;

function show(index) {
  const { recording } = replay;
  byId("slider").value = index;
  const states = recording.games.map((frames) => stateAt(recording, frames, Number(byId("slider").value)));
  byId("games").replaceChildren();
  drawGame("✓ The right game", recording, states[0], states[1]);
  if (states[1]) drawGame("✗ With the mistake", recording, states[1], states[0]);
  const { turn, mover } = states.find((state) => !state.isOver);
  byId("moment").textContent = turn === 0 ? "start" : `${recording.unit} ${turn}${mover ? `, piece ${mover}` : ""}`;
}

const position = () => Number(byId("slider").value);
const end = () => Number(byId("slider").max);

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function goTo(index) {
  pause();
  show(index);
}

function togglePlay() {
  if (timer) return pause();
  if (position() === end()) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => (position() < end() ? show(position() + 1) : pause()), 550);
}

function openReplay(chosen, solution = {}) {
  pause();
  replay = chosen;
  byId("test").hidden = !replay;
  byId("player").hidden = !replay?.recording;
  byId("diagnosis").hidden = !replay?.explanation;
  if (!replay) return;
  for (const id of ["input", "expected", "explanation"]) byId(id).textContent = replay[id] || "(nothing)";
  for (const id of ["printed", "command"]) byId(id).textContent = solution[id] || "(nothing)";
  byId("output").hidden = solution.printed == null;
  byId("again").hidden = solution.command == null;
  if (!replay.recording) return;
  byId("parting").hidden = replay.recording.games.length < 2;
  byId("slider").max = Math.max(...replay.recording.games.map((frames) => frames.length)) - 1;
  show(replay.parting);
}

function openSolution(number) {
  const solution = data.solutions[number];
  byId("solution").hidden = false;
  byId("path").textContent = solution.path;
  byId("verdict").textContent = solution.verdict;
  byId("verdict").className = `badge ${solution.passed ? "good" : "bad"}`;
  byId("remarks").replaceChildren();
  for (const remark of solution.remarks) add(byId("remarks"), "pre", { class: "callout" }, remark);
  [...byId("rows").children].forEach((row, index) => row.setAttribute("aria-current", index === number));
  openReplay(data.replays[solution.replay], solution);
}

function listSolutions() {
  byId("class").hidden = false;
  byId("tally").textContent = `${data.solutions.filter((solution) => solution.passed).length} of ${data.solutions.length} solutions passed`;
  for (const [name, count] of data.mistakes) add(byId("counts"), "li", {}, `${count} × ${name}`);
  data.solutions.forEach((solution, number) => {
    const row = add(byId("rows"), "tr");
    add(add(row, "td"), "button", {}, solution.path).onclick = () => openSolution(number);
    add(row, "td", { class: solution.passed ? "good" : "bad" }, solution.verdict);
    add(row, "td", {}, solution.brief);
  });
}

const moves = {
  first: () => goTo(0),
  back: () => goTo(position() - 1),
  play: togglePlay,
  forward: () => goTo(position() + 1),
  last: () => goTo(end()),
  parting: () => goTo(replay.parting),
};
for (const [id, move] of Object.entries(moves)) byId(id).onclick = move;
byId("slider").oninput = () => goTo(position());
document.onkeydown = (event) => {
  const move = { ArrowLeft: moves.back, ArrowRight: moves.forward, Home: moves.first, End: moves.last }[event.key];
  if (!move || !replay?.recording || event.altKey || event.metaKey) return;
  event.preventDefault();
  move();
};
byId("copy").onclick = () => {
  // The selection is there to copy by hand, where the browser refuses the clipboard.
  getSelection().selectAllChildren(byId("input"));
  navigator.clipboard?.writeText(replay.input).then(() => {
    byId("copy").textContent = "Copied";
    setTimeout(() => (byId("copy").textContent = "Copy"), 1500);
  });
};

document.title = `boardfuzz ${data.title}`;
byId("problem").textContent = data.title;
if (data.solutions.length > 1) listSolutions();
if (data.solutions.length) openSolution(Math.max(0, data.solutions.findIndex((solution) => solution.replay != null)));
else openReplay(data.replays[0]);
