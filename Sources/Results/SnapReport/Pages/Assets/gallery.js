// A contact sheet for each case, and one picture enlarged.

const pictures = data.sheets.flatMap((sheet) => sheet.pictures);
const currentFilter = makeFilter(pictures.map((picture) => picture.variant), drawSheets);
const gallery = { shown: [], enlarged: null };
const dialog = byId("enlarged");
const source = (picture) => fileURL(`${picture.name}.png`);

function enlarge(picture) {
  gallery.enlarged = picture;
  const image = element("img", { src: source(picture), alt: picture.name });
  fill(dialog, [element("figure", {}, image, element("figcaption", {}, picture.name))]);
  if (!dialog.open) dialog.showModal();
}

function thumbnail(picture, caption) {
  const image = () => element("img", { loading: "lazy", src: source(picture), alt: picture.name, ...picture.size });
  const content = picture.error
    ? element("p", {}, picture.error)
    : element("button", { onclick: () => enlarge(picture) }, image());
  const figure = element("figure", { className: "picture" }, content, element("figcaption", {}, caption));
  figure.style.setProperty("--width", picture.size?.width ?? 400);
  return figure;
}

function contactSheet(sheet, members) {
  const name = variantNamer(sheet.pictures.map((picture) => picture.variant));
  return element(
    "section",
    { className: "sheet" },
    element("h2", {}, element("span", { className: "muted" }, `${sheet.suite} / `), sheet.name),
    element("div", { className: "pictures" }, members.map((picture) => thumbnail(picture, name(picture.variant)))));
}

function drawSheets() {
  const matches = currentFilter();
  const sheets = data.sheets
    .map((sheet) => [sheet, sheet.pictures.filter(matches)])
    .filter(([, members]) => members.length > 0);
  gallery.shown = sheets.flatMap(([, members]) => members).filter((picture) => !picture.error);
  const sections = sheets.map(([sheet, members]) => contactSheet(sheet, members));
  fill(byId("sheets"), sections.length > 0 ? sections : [element("p", { className: "empty" }, "Nothing matches.")]);
  byId("tally").textContent = `${count(gallery.shown.length, "picture")} of ${count(sheets.length, "case")}`;
}

const stepPicture = (step) => () => {
  const next = dialog.open && gallery.shown[gallery.shown.indexOf(gallery.enlarged) + step];
  if (next) enlarge(next);
};

listenForKeys({ ArrowRight: stepPicture(1), ArrowLeft: stepPicture(-1) });
dialog.onclick = () => dialog.close();
byId("size").oninput = () => byId("sheets").style.setProperty("--zoom", byId("size").value);
byId("size").oninput();
drawSheets();
