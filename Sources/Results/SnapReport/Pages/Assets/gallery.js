// A contact sheet for each case, and one picture enlarged.

const pictures = data.sheets.flatMap((sheet) => sheet.pictures);
const currentFilter = makeFilter(pictures.map((picture) => picture.variant), drawSheets);
/** A screen is one variant's pictures, one for each system. */
const gallery = { screens: [], enlarged: null };
const dialog = byId("enlarged");
const source = (picture) => fileURL(`${picture.name}.png`);

const drawn = (screen) => screen.filter((picture) => !picture.error);

function enlarge(screen) {
  gallery.enlarged = screen;
  const image = (picture) => element("img", { src: source(picture), alt: picture.name });
  const figure = (picture) => element("figure", {}, image(picture), element("figcaption", {}, picture.name));
  fill(dialog, [element("div", { className: "systems" }, drawn(screen).map(figure))]);
  if (!dialog.open) dialog.showModal();
}

function thumbnail(picture, screen, caption) {
  const image = () => element("img", { loading: "lazy", src: source(picture), alt: picture.name, ...picture.size });
  const content = picture.error
    ? element("p", {}, picture.error)
    : element("button", { onclick: () => enlarge(screen) }, image());
  const figure = element("figure", { className: "picture" }, content, element("figcaption", {}, caption));
  figure.style.setProperty("--width", picture.size?.width ?? 400);
  return figure;
}

function contactSheet(sheet, screens) {
  const name = variantNamer(sheet.pictures.map((picture) => picture.variant));
  const thumbnails = (screen) => screen.map((picture) => thumbnail(picture, screen, name(picture.variant)));
  const sideBySide = (screen) => element("div", { className: "systems" }, thumbnails(screen));
  return element(
    "section",
    { className: "sheet" },
    element("h2", {}, element("span", { className: "muted" }, `${sheet.suite} / `), sheet.name),
    element("div", { className: "pictures" }, screens.map(sideBySide)));
}

function drawSheets() {
  const matches = currentFilter();
  const screensOf = (sheet) => {
    const shown = sheet.pictures.filter((picture) => matches(picture));
    return [...grouped(shown, ({ variant }) => screenOf(variant)).values()].map((screen) => screen.sort(bySystem));
  };
  const sheets = data.sheets.map((sheet) => [sheet, screensOf(sheet)]).filter(([, screens]) => screens.length > 0);
  gallery.screens = sheets.flatMap(([, screens]) => screens).filter((screen) => drawn(screen).length > 0);
  const sections = sheets.map(([sheet, screens]) => contactSheet(sheet, screens));
  fill(byId("sheets"), sections.length > 0 ? sections : [element("p", { className: "empty" }, "Nothing matches.")]);
  const total = gallery.screens.flatMap(drawn).length;
  byId("tally").textContent = `${count(total, "picture")} of ${count(sheets.length, "case")}`;
}

const stepPicture = (step) => () => {
  const next = dialog.open && gallery.screens[gallery.screens.indexOf(gallery.enlarged) + step];
  if (next) enlarge(next);
};

listenForKeys({ ArrowRight: stepPicture(1), ArrowLeft: stepPicture(-1) });
dialog.onclick = () => dialog.close();
byId("size").oninput = () => byId("sheets").style.setProperty("--zoom", byId("size").value);
byId("size").oninput();
drawSheets();
