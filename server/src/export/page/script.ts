/**
 * Runs in the page. The map is one stop for Tab, and arrow keys move to the nearest control in their direction.
 * In an editor a click posts the control's place to it; in a browser the controls are plain links.
 */
export const SCRIPT = `
const editor = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
const table = document.querySelector("table");
const grid = [...(table?.rows ?? [])].map((row) => [...row.cells].map((cell) => cell.querySelector("a, button")));
const controls = grid.flat().filter(Boolean);
let stop = controls[0];
for (const control of controls) control.tabIndex = control === stop ? 0 : -1;

function nearest(row, column) {
  for (let away = 0; away < row.length; away++) {
    const control = row[column - away] ?? row[column + away];
    if (control) return control;
  }
}

function destination(key, y, x) {
  const row = grid[y];
  switch (key) {
    case "ArrowLeft": return row.slice(0, x).findLast(Boolean) ?? stop;
    case "ArrowRight": return row.slice(x + 1).find(Boolean) ?? stop;
    case "ArrowUp": return nearest(grid[y - 1] ?? row, x);
    case "ArrowDown": return nearest(grid[y + 1] ?? row, x);
    case "Home": return row.find(Boolean);
    case "End": return row.findLast(Boolean);
  }
}

table?.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cell = stop.closest("th, td");
  const next = destination(event.key, cell.parentElement.rowIndex, cell.cellIndex);
  if (!next) return;
  event.preventDefault();
  next.focus();
});
table?.addEventListener("focusin", ({ target }) => {
  stop.tabIndex = -1;
  stop = target;
  stop.tabIndex = 0;
});
table?.addEventListener("click", ({ target }) => {
  const place = target.closest("button")?.dataset.place;
  if (place) editor?.postMessage(JSON.parse(place));
});
`;
