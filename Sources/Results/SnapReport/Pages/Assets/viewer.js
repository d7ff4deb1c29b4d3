// The pictures of one snapshot: the ways to compare them, zoom and outlines.

const viewer = {
  mode: "side",
  hasOutlines: true,
  isZoomed: false,
  /** Whether to load references, which are not there when the results have been moved. */
  showsReferences: false,
  split: 50,
  snapshot: null,
  /** The same screen on each system, this one among them. */
  systems: [],
  /** The changed areas in pixels, those of the cause in hand first. */
  areas: [],
  /** What to zoom to, in pixels. */
  focus: null,
};

const stage = byId("stage");
const captions = { reference: "Reference", actual: "New", diff: "Changed pixels" };
const textNames = new Set(data.texts);
const companionNames = new Set(data.companions);
const isText = (snapshot) => textNames.has(snapshot?.name);
const canCompare = (snapshot) =>
  !isText(snapshot) && ["reference", "actual", "diff"].every((kind) => snapshot?.images?.includes(kind));

/** The sentences and the findings, each with the boxes in pixels that it is about. */
function remarksOn(snapshot) {
  const inPixels = (frame) =>
    Object.fromEntries(Object.entries(frame).map(([side, points]) => [side, points * snapshot.scale]));
  const changes = (snapshot.sentences ?? []).map((sentence) => (
    { tone: sentence.kind, tag: sentence.kind, text: sentence.text, boxes: sentence.frames.map(inPixels) }));
  const findings = (snapshot.findings ?? []).map((finding) => ({
    tone: "lint",
    tag: finding.rule + (finding.isError ? "" : " (warning)"),
    text: finding.message,
    boxes: finding.frame ? [inPixels(finding.frame)] : [],
  }));
  return [...changes, ...findings].map((remark, index) => ({ ...remark, index }));
}

function union(boxes) {
  if (boxes.length === 0) return null;
  return boxes.reduce((one, other) => {
    const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
    const width = Math.max(one.x + one.width, other.x + other.width) - x;
    return { x, y, width, height: Math.max(one.y + one.height, other.y + other.height) - y };
  });
}

const overlap = (one, other) =>
  one.x < other.x + other.width && other.x < one.x + one.width &&
  one.y < other.y + other.height && other.y < one.y + one.height;

function changedAreas(snapshot, cause) {
  const remarks = remarksOn(snapshot);
  const areas = snapshot.regions ?? remarks.flatMap((remark) => remark.boxes);
  const starts = cause ? [cause.title, ...cause.details] : [];
  const own = remarks.filter(({ text }) => starts.some((start) => text.startsWith(start)));
  const boxes = own.flatMap((remark) => remark.boxes);
  const isOwn = (area) => boxes.some((box) => overlap(area, box));
  return [...areas.filter(isOwn), ...areas.filter((area) => !isOwn(area))];
}

/** All of the changes if they lie close together, else the first. */
function firstFocus() {
  const whole = union(viewer.areas);
  return whole && whole.height <= 200 * (viewer.snapshot.scale ?? 2) ? whole : viewer.areas[0] ?? null;
}

function showPictures(snapshot, cause, systems) {
  Object.assign(viewer, { snapshot, systems, areas: snapshot ? changedAreas(snapshot, cause) : [] });
  viewer.focus = firstFocus();
  drawStage();
}

function setViewer(settings) {
  Object.assign(viewer, settings);
  if ("mode" in settings || "showsReferences" in settings) drawStage();
  else layOutStage();
}

function toggleZoom() {
  setViewer({ isZoomed: !(viewer.isZoomed && viewer.focus), focus: firstFocus() });
}

function zoomToNext() {
  const { areas, focus, isZoomed } = viewer;
  const next = areas[isZoomed ? (areas.indexOf(focus) + 1) % areas.length : 0];
  if (next) setViewer({ isZoomed: true, focus: next });
}

function lightUp(index) {
  for (const mark of stage.querySelectorAll(".mark")) mark.classList.toggle("lit", mark.remark === index);
}

function drawStage() {
  const { snapshot } = viewer;
  const isPossible = (mode) =>
    mode === "systems" ? viewer.systems.length > 1 && !isText(snapshot) : canCompare(snapshot);
  const mode = [viewer.mode, "side"].find(isPossible) ?? "single";
  stage.className = mode;
  for (const button of byId("modes").children) {
    button.disabled = !isPossible(button.dataset.mode);
    button.ariaPressed = button.dataset.mode === mode;
  }
  fill(stage, stageContent(snapshot, mode));
  layOutStage();
}

function stageContent(snapshot, mode) {
  if (!snapshot) return [placeholder("", "Nothing matches", "Clear a filter to see more.")];
  if (isText(snapshot) && snapshot.status !== "error") return [textPane(snapshot)];
  if (mode === "systems") return viewer.systems.map(systemPane);
  if (mode === "side") return [pane(["reference"]), pane(["actual"])];
  if (mode === "diff") return [pane(["diff"])];
  if (mode !== "single") return [pane(["reference", "actual"])];
  if (snapshot.images) return [pane(["actual"])];
  if (snapshot.status === "error") return [placeholder("error", "Not compared", snapshot.message)];
  if (viewer.showsReferences) return [pane(["reference"])];
  const onclick = () => setViewer({ showsReferences: true });
  const button = element("button", { id: "references", className: "control", onclick }, "Show the references");
  return [placeholder("passed", "Matches its reference", snapshot.message, button)];
}

function placeholder(tone, title, text, button) {
  return element("div", { className: `empty ${tone}` }, element("h2", {}, title), element("p", {}, text), button);
}

function textPane({ patch, status, images, message }) {
  if (!patch) return placeholder(status, images ? "Not a text" : "Matches its reference", message);
  const tones = { "+": "added", "-": "removed", "@": "muted" };
  return element("pre", { id: "patch" }, patch.map((line) => element("div", { className: tones[line[0]] ?? "" }, line)));
}

/** What the app draws now, on one system. */
function systemPane(snapshot) {
  const title = `${valueOn(systemAxis, snapshot.variant)} · ${snapshot.status}`;
  if (snapshot.status === "error" && !snapshot.images) return placeholder("error", title, snapshot.message);
  return pane([snapshot.images ? "actual" : "reference"], snapshot, title);
}

function pane(kinds, snapshot = viewer.snapshot, title = null) {
  const layers = kinds.map((kind) => layer(kind, snapshot));
  const canvas = element("div", { className: "canvas" }, layers, marks(kinds, snapshot));
  const isSlider = kinds.length > 1 && viewer.mode === "slider";
  if (isSlider) addSlider(canvas);
  else canvas.onclick = (event) => zoomAt(event, canvas);
  const viewport = element("div", { className: "viewport", onscroll: () => scrollOthersLike(viewport) }, canvas);
  const names = kinds.map(
    (kind) => title ?? (snapshot.status === "missing" ? "New, with no reference" : captions[kind]));
  const caption = (isSlider ? [names.join("  ↔  ")] : names).map((name) => element("span", {}, name));
  return element("figure", { className: "pane" }, element("figcaption", {}, caption), viewport);
}

function layer(kind, { name, images }) {
  const reference = companionNames.has(name) ? `other-systems/${name}.companion.png` : `${data.references}/${name}.png`;
  const path = images ? `${name}.${kind}.png` : reference;
  const image = element("img", { src: fileURL(path), alt: captions[kind], draggable: false, onload: layOutStage });
  image.onerror = () => {
    if (!image.isConnected) return;
    fill(stage, [placeholder("", "The image is not here", `It was at ${path}.`)]);
    layOutStage();
  };
  return element("div", { className: "layer" }, image);
}

/** A removed view is outlined where it was, and any other where it now is. */
function marks(kinds, snapshot) {
  const mark = ({ tone, index }, box) =>
    element("div", { className: `mark ${tone}`, box, remark: snapshot === viewer.snapshot ? index : -1 });
  const boxes = remarksOn(snapshot)
    .filter((remark) => kinds.includes(remark.tone === "removed" ? "reference" : "actual"))
    .flatMap((remark) => remark.boxes.map((box) => mark(remark, box)));
  return element("div", { className: "marks" }, boxes);
}

function addSlider(canvas) {
  const input = element("input", { type: "range", step: 0.5, value: viewer.split, ariaLabel: "Divider" });
  input.oninput = () => {
    viewer.split = input.valueAsNumber;
    canvas.style.setProperty("--split", `${viewer.split}%`);
  };
  input.oninput();
  canvas.append(input, element("div", { className: "divider" }));
}

function zoomAt(event, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  const point = { x: (event.clientX - left) / canvas.factor, y: (event.clientY - top) / canvas.factor };
  setViewer({ isZoomed: !stage.classList.contains("zoomed"), focus: { ...point, width: 0, height: 0 } });
}

function scrollOthersLike(viewport) {
  for (const other of stage.querySelectorAll(".viewport")) {
    if (other !== viewport) other.scrollTo(viewport.scrollLeft, viewport.scrollTop);
  }
}

/** Every picture gets one scale, so that two of different sizes still line up. */
function layOutStage() {
  const focus = viewer.isZoomed ? viewer.focus : null;
  const images = [...stage.querySelectorAll("img")];
  stage.classList.toggle("outlined", viewer.hasOutlines);
  stage.classList.toggle("zoomed", Boolean(focus));
  byId("outlines").ariaPressed = viewer.hasOutlines;
  byId("zoom").ariaPressed = Boolean(focus);
  byId("zoom").disabled = !focus && viewer.areas.length === 0;
  byId("next").disabled = viewer.areas.length < 2;
  const isReady = images.length > 0 && images.every((image) => image.naturalWidth > 0);
  stage.style.visibility = isReady || images.length === 0 ? "" : "hidden";
  if (!isReady) return;

  const width = Math.max(...images.map((image) => image.naturalWidth));
  const height = Math.max(...images.map((image) => image.naturalHeight));
  const isWide = width / height > stage.clientWidth / stage.clientHeight;
  stage.classList.toggle("stacked", isWide && !stage.classList.contains("systems"));
  const viewports = [...stage.querySelectorAll(".viewport")];
  const padding = 34;
  const room = { width: viewports[0].offsetWidth - padding, height: viewports[0].offsetHeight - padding };
  const fitting = (across, down) => Math.min(room.width / across, room.height / down);
  const scale = viewer.snapshot.scale ?? 2;
  const whole = Math.min(fitting(width, height), 2 / scale);
  const margin = 24 * scale;
  const factor = focus ? clamp(fitting(focus.width + margin, focus.height + margin), whole * 2, 8 / scale) : whole;
  stage.classList.toggle("magnified", factor * devicePixelRatio > 1.5);

  const pixels = (length) => `${length * factor}px`;
  for (const image of images) image.style.width = pixels(image.naturalWidth);
  for (const { style, box } of stage.querySelectorAll(".mark")) {
    [style.left, style.top, style.width, style.height] = [box.x, box.y, box.width, box.height].map(pixels);
  }
  for (const viewport of viewports) {
    const canvas = Object.assign(viewport.firstChild, { factor });
    [canvas.style.width, canvas.style.height] = [width, height].map(pixels);
    if (!focus) continue;
    // An area too large to fit is shown from its start.
    const offset = (start, length, space) => start * factor - Math.max(space - length * factor, 0) / 2;
    viewport.scrollTo(offset(focus.x, focus.width, room.width), offset(focus.y, focus.height, room.height));
  }
}

for (const button of byId("modes").children) button.onclick = () => setViewer({ mode: button.dataset.mode });
byId("outlines").onclick = () => setViewer({ hasOutlines: !viewer.hasOutlines });
byId("zoom").onclick = toggleZoom;
byId("next").onclick = zoomToNext;
addEventListener("resize", layOutStage);
