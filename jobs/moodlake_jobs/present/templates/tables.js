// A leading apostrophe stops a spreadsheet from running a headline as a formula.
const csvText = (text) => `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

function csvCells(cell, header) {
  const text = (cell.querySelector("summary") ?? cell).textContent;
  const isRange = header.matches(".range");
  if (cell === header) return (isRange ? [`${text}, low`, `${text}, high`] : [text]).map(csvText);
  if (!header.matches(".n")) return [csvText(text)];
  const [low, high = ""] = text.replace(/[,+]/g, "").split(" to ");
  return isRange ? [low, high] : [low];
}

// The views that a table is in name the file, and are its first columns.
function saveCsv(grid) {
  const views = [...document.querySelectorAll(".view")].filter((view) => view.contains(grid));
  const labels = views.map((view) => view.closest(".choice").dataset.label);
  const names = views.map((view) => view.dataset.name);
  const rows = [...grid.querySelectorAll("tr")];
  const lines = rows.map((row, n) => [
    ...(n ? names : labels).map(csvText),
    ...[...row.cells].flatMap((cell, column) => csvCells(cell, rows[0].cells[column])),
  ]);
  const parts = [grid.closest("article").id, ...names.map((name) => name.slice(0, 50)), grid.dataset.name];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", lines.join("\n"), "\n"], { type: "text/csv" }));
  link.download = `${parts.join(" ").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu).join("-")}.csv`;
  link.click();
}

for (const grid of document.querySelectorAll(".grid")) {
  grid.querySelector(".csv").addEventListener("click", () => saveCsv(grid));
}
