// Turns the parts of a view into elements. One that has a source span carries it as `span`: [file, start, end].

const CHARACTER_WIDTH = 7.3, LINE_HEIGHT = 17;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function spanning(span, made) {
  if (span) {
    made.span = span;
    made.classList.add("spanned");
  }
  return made;
}

function gather(className, children) {
  const made = element("div", className);
  for (const child of children) made.append(child);
  return made;
}

function place(made, x, y, width) {
  Object.assign(made.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  return made;
}

function canvas(className, width, height, strokes, boxes) {
  const lines = shape("svg", { width, height });
  for (const stroke of strokes) lines.append(stroke);
  const made = gather(`canvas ${className}`, [lines, ...boxes]);
  Object.assign(made.style, { width: `${width}px`, height: `${height}px` });
  return made;
}

function drawLine({ text = "", span, block, change = "" }) {
  const style = block !== undefined ? "head" : text.trimStart().startsWith(";") ? "comment" : "";
  return spanning(span, element("div", `line ${style} ${change}`, text));
}

function drawTable({ columns, rows }) {
  const table = element("table", "", element("tr", "", ...columns.map(column => element("th", "", column))));
  for (const row of rows) {
    table.append(spanning(row.span, element("tr", "", ...columns.map(column => element("td", "", row[column] ?? "")))));
  }
  return table;
}

// Trees

const WIDEST_DRAWING = 470, NODE_GAP = 8, NODE_HEIGHT = 21, LEVEL_HEIGHT = 38;

function drawNode({ role, kind, detail, type, span }) {
  return spanning(span, element("span", "node",
    element("span", "role", role ? `${role}: ` : ""), element("span", "kind", kind),
    detail ? ` ${detail}` : "", element("span", "type", type ? ` : ${type}` : "")));
}

// Gives each node the width of its box and that of its whole drawing, and its number of levels.
function measure(node) {
  const { role, kind, detail, type, children = [] } = node;
  children.forEach(measure);
  const characters = (role ? role.length + 2 : 0) + kind.length + (detail ? detail.length + 1 : 0) + (type ? type.length + 3 : 0);
  node.width = characters * CHARACTER_WIDTH + 14;
  node.below = children.reduce((sum, child) => sum + child.extent + NODE_GAP, -NODE_GAP);
  node.extent = Math.max(node.width, node.below);
  node.levels = 1 + children.reduce((most, child) => Math.max(most, child.levels), 0);
}

function drawFromTop(root) {
  const strokes = [], boxes = [];
  const put = (node, left, y) => {
    const middle = left + node.extent / 2;
    boxes.push(place(drawNode(node), middle - node.width / 2, y, node.width));
    left = middle - node.below / 2;
    for (const child of node.children ?? []) {
      strokes.push(shape("line", { x1: middle, y1: y + NODE_HEIGHT, x2: put(child, left, y + LEVEL_HEIGHT), y2: y + LEVEL_HEIGHT }));
      left += child.extent + NODE_GAP;
    }
    return middle;
  };
  strokes.push(shape("line", { x1: 0, y1: NODE_HEIGHT / 2, x2: put(root, 0, 0), y2: NODE_HEIGHT / 2 }));
  return canvas("drawn", root.extent, (root.levels - 1) * LEVEL_HEIGHT + NODE_HEIGHT, strokes, boxes);
}

function drawTree(node) {
  if (node.extent === undefined) measure(node);
  const { children = [] } = node;
  const isExpression = ["Binary", "Unary", "Conditional", "Assign", "Convert"].includes(node.kind);
  if (isExpression && node.extent <= WIDEST_DRAWING) return drawFromTop(node);
  return element("div", "outline", drawNode(node), gather("branches", children.map(child => element("div", "", drawTree(child)))));
}

// Flow graphs

const BLOCK_GAP = 24, RANK_GAP = 32, LANE_WIDTH = 9, WIDEST_BLOCK = 400;

function blocksOf(lines) {
  const blocks = [];
  for (const line of lines) {
    const isPresent = line.change !== "removed";
    if (isPresent && line.block !== undefined) blocks.push({ lines: [], successors: [], rank: 0 });
    if (isPresent && line.successors) blocks.at(-1).successors = line.successors;
    blocks.at(-1)?.lines.push(line);
  }
  return blocks;
}

// A block's rank is the longest way to it that goes round no loop.
function rankBlocks(blocks) {
  const finished = [], seen = new Set();
  for (let root = 0; root < blocks.length; root++) {
    const path = seen.has(root) ? [] : [[root, 0]];
    while (path.length > 0) {
      const step = path.at(-1), next = blocks[step[0]].successors[step[1]++];
      seen.add(step[0]);
      if (next === undefined) finished.push(path.pop()[0]);
      else if (!seen.has(next)) path.push([next, 0]);
    }
  }
  const ranked = new Set();
  for (const index of finished.reverse()) {
    ranked.add(index);
    for (const next of blocks[index].successors.filter(next => !ranked.has(next))) {
      blocks[next].rank = Math.max(blocks[next].rank, blocks[index].rank + 1);
    }
  }
}

// An edge to the next rank is a curve. Any other runs down or up a lane at the left, which is its own meanwhile.
function assignLanes(edges) {
  const lanes = [];
  for (const edge of edges.filter(({ from, to }) => to.rank !== from.rank + 1)) {
    const top = Math.min(edge.from.rank + 1, edge.to.rank), bottom = Math.max(edge.from.rank + 1, edge.to.rank);
    const free = lanes.findIndex(taken => taken.every(([above, below]) => below < top || bottom < above));
    edge.lane = free < 0 ? lanes.push([]) - 1 : free;
    lanes[edge.lane].push([top, bottom]);
  }
  return lanes.length;
}

function drawEdge({ from, to, share, lane }, margin) {
  const x1 = from.x + from.width * share, y1 = from.y + from.height, x2 = to.x + to.width / 2, y2 = to.y;
  const x = margin - (lane + 1) * LANE_WIDTH, shift = (lane % 3) * 3;
  const way = lane === undefined
    ? `V${from.floor} C${x1},${y2 - RANK_GAP / 2} ${x2},${y2 - RANK_GAP / 2} ${x2},${y2}`
    : `V${from.floor + 5 + shift} H${x} V${y2 - 10 - shift} H${to.x + 14} V${y2}`;
  return shape("path", { class: to.rank <= from.rank ? "edge back" : "edge", d: `M${x1},${y1} ${way}`, "marker-end": "url(#arrow)" });
}

function drawGraph(lines) {
  const blocks = blocksOf(lines);
  rankBlocks(blocks);
  const edges = blocks.flatMap(from => [...new Set(from.successors)].map((next, index, all) =>
    ({ from, to: blocks[next], share: (index + 1) / (all.length + 1) })));
  const margin = (assignLanes(edges) + 1) * LANE_WIDTH;
  const ranks = [];
  for (const block of blocks) (ranks[block.rank] ??= []).push(block);
  let width = 0, y = 0;
  for (const rank of ranks.filter(Boolean)) {
    let x = margin, floor = y;
    for (const block of rank) {
      const longest = block.lines.reduce((most, line) => Math.max(most, line.text.length), 0);
      Object.assign(block, { x, y, width: Math.min(longest * CHARACTER_WIDTH + 16, WIDEST_BLOCK), height: block.lines.length * LINE_HEIGHT + 8 });
      x += block.width + BLOCK_GAP;
      floor = Math.max(floor, y + block.height);
    }
    for (const block of rank) block.floor = floor;
    width = Math.max(width, x);
    y = floor + RANK_GAP;
  }
  const head = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, orient: "auto" };
  const strokes = [shape("marker", head, shape("path", { d: "M0,0 L8,4 L0,8 Z" })), ...edges.map(edge => drawEdge(edge, margin))];
  const titled = line => Object.assign(drawLine(line), { title: line.text });
  return canvas("graph", width, y, strokes, blocks.map(block => place(gather("block", block.lines.map(titled)), block.x, block.y, block.width)));
}
