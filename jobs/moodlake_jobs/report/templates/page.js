"use strict";

const AXIS = { automargin: true, gridcolor: "#edf0f3", zerolinecolor: "#c4cdd6", title: { standoff: 8 } };
const TEMPLATE = {
  layout: {
    font: { family: "system-ui, sans-serif", size: innerWidth < 600 ? 10 : 12, color: "#1c2733" },
    margin: { l: 10, r: 10, t: 10, b: 10 },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
    dragmode: false,
    xaxis: AXIS,
    yaxis: AXIS,
  },
};

const stored = (element) => JSON.parse(element.querySelector("script").textContent);
const signed = (value, digits = 2) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(digits);

// Charts are drawn when first shown, as one that is hidden has no width.
function drawShown(within) {
  for (const figure of within.querySelectorAll("figure")) {
    if (figure.closest("[hidden]")) continue;
    if (figure.data) {
      Plotly.Plots.resize(figure);
      continue;
    }
    const { data, layout, x } = stored(figure);
    const traces = data.map((trace) => (x ? { x, ...trace } : trace));
    const whole = { height: 320, template: TEMPLATE, ...layout };
    if (matchMedia("(pointer: coarse)").matches) whole.dragmode = false; // let touch scroll
    figure.style.height = `${whole.height}px`;
    Plotly.newPlot(figure, traces, whole, { displayModeBar: false, responsive: true });
    figure.on("plotly_click", ({ points }) => choose(figure.nextElementSibling, points[0].customdata));
  }
}

function choose(choice, position) {
  const views = choice?.querySelectorAll(":scope > .view");
  if (!views?.[position]) return;
  const control = choice.querySelector("select, input");
  control.value = position;
  views.forEach((view, n) => (view.hidden = n !== position));
  if (control.type === "range") control.nextElementSibling.value = views[position].dataset.name;
  drawShown(choice);
}

// A leading apostrophe stops a spreadsheet from running a headline as a formula.
function csvCell(cell) {
  const text = cell.textContent;
  if (cell.matches("td.n")) return text.replace(/[,+]/g, "");
  return `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

function saveCsv(grid) {
  const lines = [...grid.querySelectorAll("tr")].map((row) => [...row.cells].map(csvCell).join());
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", lines.join("\n"), "\n"], { type: "text/csv" }));
  link.download = `${grid.closest("article").id}.csv`;
  link.click();
}

// As `moodlake simulate`: H ← tanh(HW + b), where b makes the baseline a fixed point.
function settle(weights, baseline, held) {
  const input = (state, to) => state.reduce((sum, value, from) => sum + value * weights[from][to], 0);
  const within = (value) => Math.max(-1 + 1e-12, Math.min(1 - 1e-12, value));
  const bias = baseline.map((value, n) => Math.atanh(within(value)) - input(baseline, n));
  let state = baseline.map((value, n) => held.get(n) ?? value);
  for (let step = 0; step < 10000; step++) {
    const next = state.map((_, n) => held.get(n) ?? Math.tanh(input(state, n) + bias[n]));
    if (next.every((value, n) => Math.abs(value - state[n]) < 1e-9)) return next;
    state = next;
  }
  return null;
}

function whatIf(form) {
  const { weights, stars, starts } = stored(form);
  const outcome = (state) => (stars ? Math.min(5, Math.max(1, stars[0] + stars[1] * state.at(-1))) : state.at(-1));
  const shown = (state) => (stars ? outcome(state).toFixed(2) : signed(outcome(state)));
  const [start, sliders, held] = [form.querySelector("select"), form.querySelectorAll("input"), new Map()];
  function update() {
    const baseline = starts[start.value];
    const state = settle(weights, baseline, held);
    form.querySelector(".now").value = state ? shown(state) : "?";
    form.querySelector(".change").value = state
      ? `${signed(outcome(state) - outcome(baseline), 3)} from ${shown(baseline)}`
      : "The map does not converge.";
    sliders.forEach((slider, n) => {
      slider.value = (state ?? baseline)[n];
      slider.nextElementSibling.value = signed((state ?? baseline)[n]);
      slider.parentElement.classList.toggle("held", held.has(n));
    });
  }
  function reset() {
    held.clear();
    update();
  }
  sliders.forEach((slider, n) =>
    slider.addEventListener("input", () => {
      held.set(n, Number(slider.value));
      update();
    }),
  );
  start.addEventListener("input", reset);
  form.querySelector("button").addEventListener("click", reset);
  update();
}

for (const choice of document.querySelectorAll(".choice")) {
  const control = choice.querySelector("select, input");
  control.addEventListener("input", () => choose(choice, Number(control.value)));
  choose(choice, Number(control.value));
}
for (const grid of document.querySelectorAll(".grid")) {
  grid.querySelector(".csv").addEventListener("click", () => saveCsv(grid));
}
document.querySelectorAll(".what-if").forEach(whatIf);
drawShown(document);
