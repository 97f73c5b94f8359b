
// The panes, and the highlight that links them. The address remembers the stages: page.html#ast,opt

const { files, views } = JSON.parse(document.getElementById("data").textContent);
const main = document.querySelector("main");
const SECTIONS_OPEN_AT_FIRST = 3;
let pinned = null;

const contains = (outer, inner) => outer[0] === inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2];
const extent = span => span[2] - span[1];

function innermost(candidates, span) {
  const around = candidates.filter(candidate => contains(candidate.span, span));
  const least = around.reduce((least, candidate) => Math.min(least, extent(candidate.span)), Infinity);
  return around.filter(candidate => extent(candidate.span) === least);
}

// Lights what lies inside the span in each pane, or failing that, the smallest thing around it.
// Panes outside `origin` scroll to show it.
function highlight(span, origin) {
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const pane of span ? main.children : []) {
    const candidates = [...pane.querySelectorAll(".spanned")];
    const inside = candidates.filter(candidate => contains(span, candidate.span));
    const chosen = inside.length > 0 ? inside : innermost(candidates, span);
    for (const each of chosen) each.classList.add("lit");
    if (!origin?.contains(pane)) chosen[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

function sourcePane() {
  const tokens = views.find(view => view.stage === "tokens").sections;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const listing = ({ path, text }, file) => {
    const bytes = new TextEncoder().encode(text), code = element("pre");
    let at = 0;
    const take = (end, className) => {
      if (at < end) code.append(spanning([file, at, end], element("span", className, decoder.decode(bytes.subarray(at, end)))));
      at = Math.max(at, end);
    };
    for (const { kind, span } of tokens[file].rows) {
      take(span[1], "between");
      take(span[2], kind);
    }
    take(bytes.length, "between");
    const numbers = text.replace(/\n$/, "").split("\n").map((_, index) => index + 1).join("\n");
    const body = element("div", "listing", element("pre", "gutter", numbers), code);
    return files.length > 1 ? Object.assign(element("details", "", element("summary", "", path), body), { open: true }) : body;
  };
  const bar = element("div", "bar", element("b", "", "source"), element("span", "summary", files.length > 1 ? "" : files[0].path));
  return element("section", "pane source", bar, gather("content", files.map(listing)));
}

// The listing after this many passes, with what the last of them removed and added if that is to be marked.
function afterPasses({ lines, passes = [] }, count, marksChanges) {
  passes.slice(0, count).forEach(({ edits }, index) => {
    const marks = marksChanges && index === count - 1, marked = (part, change) => part.map(line => ({ ...line, change }));
    const parts = [];
    let kept = 0;
    for (const { at, removed, added } of edits) {
      parts.push(lines.slice(kept, at), marks ? marked(lines.slice(at, at + removed), "removed") : [], marks ? marked(added, "added") : added);
      kept = at + removed;
    }
    lines = [...parts, lines.slice(kept)].flat();
  });
  return lines;
}

// A function's code as a graph or a listing. The steps are: as generated, each pass, and the result.
function drawFlow(section) {
  const { passes = [] } = section, last = passes.length + 1;
  const drawing = element("div"), label = element("span", "pass");
  const slider = Object.assign(element("input"), { type: "range", min: 0, max: last, value: last, ariaLabel: "Pass" });
  const [back, forward, toggle] = ["‹", "›", ""].map(text => element("button", "", text));
  let isGraph = true;
  const redraw = () => {
    const step = Number(slider.value), lines = afterPasses(section, Math.min(step, passes.length), step < last);
    label.textContent = step === 0 ? "as generated" : step === last ? "result" : `${step} of ${passes.length}: ${passes[step - 1].name}`;
    [back.disabled, forward.disabled, toggle.textContent] = [step === 0, step === last, isGraph ? "Listing" : "Graph"];
    drawing.replaceChildren(isGraph ? drawGraph(lines) : gather("", lines.map(drawLine)));
    highlight(pinned, drawing.closest(".pane"));
  };
  slider.oninput = redraw;
  back.onclick = () => redraw(slider.stepDown());
  forward.onclick = () => redraw(slider.stepUp());
  toggle.onclick = () => redraw(isGraph = !isGraph);
  redraw();
  return element("div", "", element("div", "tools", toggle, ...(section.passes ? [back, slider, forward, label] : [])), drawing);
}

function drawContent(section) {
  if (section.tree) return drawTree(section.tree);
  if (section.rows) return drawTable(section);
  return section.lines.some(line => line.block === 0) ? drawFlow(section) : gather("", section.lines.map(drawLine));
}

// A section is drawn when it is first opened.
function drawSection(section, index) {
  const details = element("details", "", element("summary", "", section.title));
  const fill = () => {
    if (details.open && details.children.length === 1) details.append(drawContent(section), ...(section.notes ?? []).map(note => element("p", "note", note)));
  };
  Object.assign(details, { span: section.span, ontoggle: fill, reveal: () => fill(details.open = true) });
  if (index < SECTIONS_OPEN_AT_FIRST) details.reveal();
  return details;
}

function addPane(stage) {
  const choice = Object.assign(element("select", "", ...views.map(view => element("option", "", view.stage))), { ariaLabel: "Stage" });
  const close = Object.assign(element("button", "", "×"), { ariaLabel: "Close this pane" });
  const summary = element("span", "summary"), content = element("div", "content");
  const pane = element("section", "pane", element("div", "bar", choice, summary, close), content);
  const remember = () => location.replace(`#${[...main.querySelectorAll("select")].map(each => each.value)}`);
  const show = () => {
    const view = views.find(view => view.stage === choice.value);
    summary.textContent = view.summary.replaceAll("`", "");
    content.replaceChildren(gather("", view.sections.map(drawSection)));
    content.scrollTo(0, 0);
    remember();
    pin(pinned);
  };
  choice.value = stage;
  choice.onchange = show;
  close.onclick = () => remember(pane.remove());
  main.append(pane);
  show();
}

function pin(span, origin) {
  pinned = span;
  for (const pane of span ? main.querySelectorAll(".pane:not(.source)") : []) {
    for (const details of innermost([...pane.querySelectorAll("details")].filter(each => each.span), span)) details.reveal();
  }
  highlight(span, origin);
}

const spanAt = event => event.target.closest(".spanned:not(.between)")?.span;
main.onmouseover = event => spanAt(event) ? highlight(spanAt(event), event.target.closest(".pane")) : highlight(pinned, main);
main.onclick = event => event.target.closest("button, input, select, summary") || pin(spanAt(event), event.target.closest(".pane"));
document.getElementById("add-pane").onclick = () => addPane("asm");

document.title = `${files[0].path} · whet explore`;
main.append(sourcePane());
const remembered = location.hash.slice(1).split(",").filter(stage => views.some(view => view.stage === stage));
(remembered.length > 0 ? remembered : ["ast", "opt"]).forEach(addPane);
