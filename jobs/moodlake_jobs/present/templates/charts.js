const AXIS = { automargin: true, gridcolor: "#edf0f3", zerolinecolor: "#c4cdd6", title: { standoff: 8 } };
const TEMPLATE = {
  layout: {
    font: { family: "system-ui, sans-serif", size: innerWidth < 600 ? 10 : 12, color: "#1c2733" },
    margin: { l: 10, r: 10, t: 10, b: 10 },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
    colorway: ["#1f6fb2", "#d99a1c"],
    dragmode: false,
    xaxis: AXIS,
    yaxis: AXIS,
  },
};

const stored = (element) => JSON.parse(element.querySelector("script").textContent);
const figures = new Map([...document.querySelectorAll("figure")].map((figure) => [figure, stored(figure)]));

const firstChoice = (key) => choicesWhere((data) => data.key === key).find((each) => !each.closest("[hidden]"));
const shownNames = (choice) =>
  [".view:not([hidden], .second)", ".second"].flatMap((view) => choice?.querySelector(view)?.dataset.name ?? []);

// A chart is drawn when it is shown, as a hidden one has no width, and again if its choice changes.
function draw(chart, figure) {
  if (figure.closest("[hidden], details:not([open])")) return;
  const names = shownNames(firstChoice(chart.picks));
  const drawnFor = JSON.stringify([names, figure.clientWidth]);
  if (chart.drawnFor === drawnFor) return;
  chart.drawnFor = drawnFor;

  let traces = structuredClone(chart.data).map((trace) => (chart.x ? { x: chart.x, ...trace } : trace));
  if (figure.closest(".comparison")) traces = names.map((name) => traces.find((trace) => trace.meta === name));
  for (const trace of traces.filter((each) => each.selected)) {
    trace.selectedpoints = names.map((name) => trace.customdata.indexOf(name)).filter((n) => n >= 0);
  }
  const layout = { height: 320, template: TEMPLATE, ...structuredClone(chart.layout) };
  if (matchMedia("(pointer: coarse)").matches) layout.dragmode = false; // let touch scroll
  if (figure.closest(".card")) layout.font = { size: 10 };
  const isNew = !figure.data;
  figure.style.height = `${layout.height}px`;
  Plotly.react(figure, traces, { ...layout, width: figure.clientWidth }, { displayModeBar: false, showTips: false });
  if (!isNew || !chart.picks) return;
  // A browser repeats a tap as a mouse's click, which Plotly would take for a double click.
  figure.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  figure.on("plotly_click", ({ points: [point] }) => {
    const name = point.customdata ?? point.data.meta;
    if (name) choose({ [chart.picks]: name }, figure);
  });
}

// On a touch screen a drag scrolls the page, unless this button is down.
for (const button of document.querySelectorAll(".zoom")) {
  const figure = button.previousElementSibling.previousElementSibling;
  button.addEventListener("click", () => {
    const down = button.ariaPressed !== "true";
    button.ariaPressed = down;
    button.textContent = down ? "Drag across the chart. Tap here to go back" : "Zoom";
    if (down) return Plotly.relayout(figure, { dragmode: "zoom" });
    figures.get(figure).drawnFor = null;
    draw(figures.get(figure), figure);
  });
}
for (const event of ["choice", "resize", "toggle"]) addEventListener(event, () => figures.forEach(draw), event === "toggle");
