"use strict";
// Shows recorded states. Text from the data only ever goes into textContent.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { solutions, mistakes, skipped } = data.hunt;

function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// A track's last entry holds for the rest of the game. Tiles and piles hold only what changed.
function stateAt(recording, game, index) {
  const shown = Math.min(index, game.length - 1);
  const isOver = shown < index;
  const now = (track) => track[Math.min(shown, track.length - 1)];
  const sum = (track) => track.slice(0, shown + 1).reduce((all, changes) => Object.assign(all, changes), []);
  const [tiles, piles] = [sum(game.tiles), sum(game.piles)];
  const look = (tile) => (typeof tile === "number" ? { text: tile, tone: "plain" } : recording.looks[tile]);
  const cell = (tile, at) => ({ ...look(tile), pile: (piles[at] ?? []).map((id) => recording.tokens[id]) });
  return {
    game, isOver,
    turn: now(game.turn),
    mover: isOver ? null : now(game.mover),
    columns: now(game.columns),
    cells: tiles.slice(0, now(game.size)).map(cell),
    marked: new Set(isOver ? [] : recording.marks[now(game.marked)]),
    values: recording.names[now(game.names)].map((name, at) => ({ ...name, value: now(game.values)[at] })),
    sentence: isOver
      ? (game.unrecorded ?? "This game has already stopped.")
      : now(game.sentence).map((id) => recording.phrases[id]).join(""),
  };
}

const cellAt = (state, row, column) => (column < state.columns ? state.cells[row * state.columns + column] : undefined);
const differs = (ours, theirs) => JSON.stringify(ours) !== JSON.stringify(theirs);

function drawCell(row, { text, name, tone, pile }, mover) {
  const cell = add(row, "td", { class: tone });
  if (name) cell.title = name;
  if (tone !== "absent") add(cell, "span", { class: name ? "symbol" : "number" }, text);
  for (const { label, arrow } of [...pile].reverse()) {
    add(cell, "b", { class: label === mover ? "piece mover" : "piece" }, `${label ?? ""}${arrow ?? ""}` || "@");
  }
  return cell;
}

function drawBoard(parent, origin, state, other, before) {
  const { columns, cells } = state;
  const rows = Math.ceil(cells.length / columns);
  const board = add(parent, "table", { "aria-label": state.sentence });
  board.style.setProperty("--cell", `${Math.min(4, Math.max(1.9, 22 / Math.max(rows, columns)))}rem`);
  const numbers = add(add(board, "thead"), "tr");
  add(numbers, "th");
  for (let column = 0; rows && column < columns; column++) add(numbers, "th", {}, column + origin);
  for (let row = 0; row < rows; row++) {
    const line = add(board, "tr");
    add(line, "th", {}, row + origin);
    cells.slice(row * columns, (row + 1) * columns).forEach((contents, column) => {
      const { classList } = drawCell(line, contents, state.mover);
      classList.toggle("marked", state.marked.has(row * columns + column));
      classList.toggle("changed", differs(contents, cellAt(before, row, column)));
      if (other) classList.toggle("differs", differs(contents, cellAt(other, row, column)));
    });
  }
}

function drawValues(parent, { values }, other) {
  const list = add(parent, "div", { class: "values" });
  values.forEach(({ group, name, value }, at) => {
    if (group && group !== values[at - 1]?.group) add(list, "i", {}, group);
    const theirs = other?.values.find((named) => named.group === group && named.name === name);
    add(add(list, "span", {}, name), "b", { class: other && theirs?.value !== value ? "differs" : "" }, value);
  });
}

// A large board stays where it was scrolled to, unless what matters is out of view.
function scrollToChange(view, [left, top] = [0, 0]) {
  view.scrollTo(left, top);
  const cell = [".differs", ".changed", ".marked", ".piece"].map((kind) => view.querySelector(kind)).find(Boolean);
  if (!cell) return;
  const [inner, outer] = [cell.getBoundingClientRect(), view.getBoundingClientRect()];
  const shift = (start, end) => {
    const isInView = inner[start] >= outer[start] + 24 && inner[end] <= outer[end];
    return isInView ? 0 : (inner[start] + inner[end] - outer[start] - outer[end]) / 2;
  };
  view.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

function drawGame(title, { origin }, state, other, before) {
  const card = add(byId("games"), "div", { class: "game" });
  add(card, "h2", { class: title.startsWith("✓") ? "good" : "bad" }, title);
  drawBoard(add(card, "div", { class: "board" }), origin, state, other, before);
  drawValues(card, state, other);
  add(card, "p", {}, state.sentence);
  if (state.game.unrecorded && !state.isOver) add(card, "div", { class: "key" }, state.game.unrecorded);
}

let replay = null;
let timer = null;

function show(index) {
  const { recording } = replay;
  byId("slider").value = index;
  const statesAt = (index) => recording.games.map((game) => stateAt(recording, game, index));
  const [states, before] = [statesAt(position()), statesAt(Math.max(0, position() - 1))];
  const views = () => [...document.querySelectorAll(".board")];
  const scrolled = views().map((view) => [view.scrollLeft, view.scrollTop]);
  byId("games").replaceChildren();
  drawGame("✓ The right game", recording, states[0], states[1], before[0]);
  if (states[1]) drawGame("✗ With the mistake", recording, states[1], states[0], before[1]);
  views().forEach((view, at) => scrollToChange(view, scrolled[at]));
  const { turn, mover } = states.find((state) => !state.isOver);
  byId("moment").textContent = turn === 0 ? "start" : `${recording.unit} ${turn}${mover != null ? `, piece ${mover}` : ""}`;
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
  byId("unlike").hidden = byId("parting").hidden;
  byId("legend").textContent = replay.recording.legend.replaceAll("`", "");
  byId("slider").max = Math.max(...replay.recording.games.map((game) => game.length)) - 1;
  show(replay.parting);
}

function showFix(fix) {
  byId("fix").hidden = !fix;
  byId("outcome").textContent = fix?.outcome;
  byId("lines").replaceChildren();
  for (const [label, line] of fix?.rows ?? []) {
    add(byId("lines"), "b", {}, label);
    add(byId("lines"), "pre", {}, line);
  }
}

function openSolution(number) {
  const solution = solutions[number];
  byId("solution").hidden = false;
  byId("problem").textContent = solution.problem;
  byId("path").textContent = solution.path;
  byId("verdict").textContent = solution.verdict;
  byId("verdict").className = `badge ${solution.passed ? "good" : "bad"}`;
  showFix(solution.fix);
  byId("remarks").replaceChildren();
  for (const remark of solution.remarks) add(byId("remarks"), "pre", { class: "callout" }, remark);
  [...byId("rows").children].forEach((row, index) => row.setAttribute("aria-current", index === number));
  openReplay(data.replays[solution.replay], solution);
}

function listSolutions() {
  byId("class").hidden = false;
  byId("tally").textContent = `${solutions.filter((solution) => solution.passed).length} of ${solutions.length} solutions passed`;
  for (const [name, count] of mistakes) add(byId("counts"), "li", {}, `${count} × ${name}`);
  const isMixed = solutions.some(({ problem }) => problem !== solutions[0].problem);
  byId("problems").hidden = !isMixed;
  solutions.forEach((solution, number) => {
    const row = add(byId("rows"), "tr");
    add(add(row, "td"), "button", {}, solution.path).onclick = () => openSolution(number);
    if (isMixed) add(row, "td", {}, solution.problem);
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
byId("skipped").hidden = !skipped.length;
byId("skipped").firstChild.textContent = `${skipped.length} skipped`;
add(byId("skipped"), "pre", {}, skipped.join("\n"));
if (solutions.length > 1) listSolutions();
if (solutions.length) openSolution(Math.max(0, solutions.findIndex((solution) => solution.replay != null)));
else openReplay(data.replays[0]);
