/** Sizes come in steps, as classes, because the page's policy allows no `style` attribute. */
export const STEPS = 10;

/** The hues that the editor gives the topics, in mid-tones that stand out from both white and black. */
const TOPIC_COLOURS = ["#d4850f", "#179f85", "#9a6ee8", "#dd5a92", "#739f18", "#2b94cc"];

const STEP_RULES = Array.from({ length: STEPS + 1 }, (_, step) => `.step${step} { --size: ${step / STEPS}; }`);
const TOPIC_RULES = TOPIC_COLOURS.map((colour, topic) => `.topic${topic} { --topic: ${colour}; }`);

/** Headings at an angle, so that a column is only as wide as its dots. */
function slanted(table: string): string {
  return `${table} { margin-right: 4em; }
${table} thead th { position: relative; min-width: 0; height: 11em; }
${table} thead :is(a, button) {
  position: absolute; bottom: 0; left: 50%; max-width: 11em; overflow: hidden; text-overflow: ellipsis;
  white-space: nowrap; transform: rotate(-62deg); transform-origin: 0 50%;
}
${table} td :is(a, button) { min-width: 2.1em; }`;
}

/** In an editor the colours are its theme's; in a browser they follow the system's. */
export const STYLE = `
:root { color-scheme: light dark; }
body.vscode-light, body.vscode-high-contrast-light { color-scheme: light; }
body {
  --topic: #858585;
  --ink: var(--vscode-editor-foreground, CanvasText);
  --paper: var(--vscode-editor-background, Canvas);
  --faint: var(--vscode-descriptionForeground, color-mix(in srgb, var(--ink) 68%, var(--paper)));
  --rule: var(--vscode-contrastBorder, color-mix(in srgb, var(--ink) 14%, var(--paper)));
  margin: 0 auto; padding: 1em 20px 3em; max-width: 80em; color: var(--ink); background: var(--paper);
  font: var(--vscode-font-size, 14px) / 1.4 var(--vscode-font-family, system-ui, sans-serif);
}
h1 { margin: 0.4em 0; font-size: 1.4em; font-weight: 600; }
header p, figcaption, small { color: var(--faint); }
figcaption span { display: inline-flex; align-items: center; gap: 0.6em; margin: 0.2em 1.4em 0.2em 0; }
figure { margin: 1em 0; }
figcaption { margin-top: 1em; }
figcaption .bar { width: 1.2em; }
.map { overflow-x: auto; padding: 2px; }
table { border-collapse: collapse; }
th, td { padding: 0; font-weight: normal; }
thead th { padding: 0 0.4em 0.4em; min-width: 4.5em; max-width: 8em; vertical-align: bottom; font-size: 0.92em; }
tbody { border-top: 1px solid var(--rule); }
tbody th { position: sticky; left: 0; z-index: 1; padding-right: 0.8em; background: var(--paper); text-align: left; }
tbody th div { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; }
tbody td { border-left: 1px solid var(--rule); }
table :is(a, button) { all: unset; box-sizing: border-box; cursor: pointer; }
table :is(a, button):focus-visible { outline: 2px solid var(--vscode-focusBorder, Highlight); outline-offset: -2px; }
table :is(a, button):hover { background: color-mix(in srgb, var(--ink) 10%, transparent); }
table td :is(a, button) { display: grid; place-items: center; width: 100%; min-width: 2.4em; height: 2.2em; }
tbody th :is(a, button) { max-width: min(24em, 34vw); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
${slanted(".slanted")}
@media (max-width: 56em) { ${slanted("table")} }
.topic th { border-left: 4px solid var(--topic); padding-left: 0.5em; }
.topic th div { display: block; max-width: min(24em, 38vw); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.topic td :is(a, button) { align-items: end; height: 1.9em; }
.dot, .bar { display: block; flex: none; background: var(--topic); forced-color-adjust: none; print-color-adjust: exact; }
.dot { width: calc(0.3em + 1.3em * var(--size)); aspect-ratio: 1; border-radius: 50%; }
.bar { width: 100%; height: calc(1.6em * var(--size)); }
.introduced { outline: 1.5px solid var(--ink); outline-offset: 2px; }
article { max-width: 44em; margin-top: 3em; font: 1.15em / 1.6 Georgia, serif; overflow-wrap: break-word; }
article .caption { font-size: 0.9em; }
article :target { outline: 2px solid var(--rule); outline-offset: 0.4em; scroll-margin: 3em; }
article code { font-size: 0.85em; }
mark { color: inherit; background: color-mix(in srgb, var(--topic) 28%, transparent); border-radius: 0.2em; }
${[...STEP_RULES, ...TOPIC_RULES].join("\n")}
`;
