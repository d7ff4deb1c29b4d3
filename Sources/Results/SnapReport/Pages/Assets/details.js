// The panel that says what is known of the chosen snapshot, and the commands that accept it and others.

/** `suite/case` */
const caseOf = (snapshot) => data.cases[snapshot.name] ?? snapshot.name.slice(0, snapshot.name.lastIndexOf("/"));

function section(title, content) {
  return content && [element("h3", {}, title), content];
}

function list(items) {
  return items.length > 0 && element("ul", {}, items.map((item) => element("li", {}, item)));
}

/** Sentences put names between backticks. */
const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

/** A long path breaks after its slashes where it can. */
const breakable = (path) => path.split(/(?<=\/)/).flatMap((part) => [part, document.createElement("wbr")]);

/** `suite/case`, with the suite's folders toned down. */
function caseTitle(snapshot) {
  const [, folders, name] = caseOf(snapshot).match(/^(.*?)((?:[^/]*\/)?[^/]*)$/s);
  return [element("i", { className: "folders" }, breakable(folders)), ...breakable(name)];
}

function remarkButton(remark) {
  const [light, dim] = [() => lightUp(remark.index), () => lightUp(null)];
  const properties = {
    className: `remark ${remark.tone}`,
    onmouseenter: light,
    onfocus: light,
    onmouseleave: dim,
    onblur: dim,
    onclick: () => setViewer({ isZoomed: true, focus: union(remark.boxes) }),
  };
  return element("button", properties, element("span", { className: "tag" }, remark.tag), withCode(remark.text));
}

function showDetails(snapshot, cause) {
  if (!snapshot) return fill(byId("details"), []);
  const remarks = remarksOn(snapshot);
  const buttons = (areFindings) =>
    list(remarks.filter((remark) => (remark.tone === "lint") === areFindings).map(remarkButton));
  const muted = (text) => text && element("p", { className: "muted" }, text);
  const others = (snapshot.causes ?? []).map((index) => data.causes[index]).filter((other) => other !== cause);
  const command = acceptLine(filterWords([snapshot.name]));
  const parts = [
    element("span", { className: `tag ${snapshot.status}` }, snapshot.status),
    element("h2", {}, caseTitle(snapshot)),
    muted(axes.map((axis) => valueOn(axis, snapshot.variant)).join(" · ")),
    section("What changed", buttons(false)),
    section("Its other causes", list(others.map((other) => withCode(other.title)))),
    section("Lint", buttons(true)),
    section("Comparison", snapshot.message && element("p", {}, snapshot.message)),
    section("Source", snapshot.source && element("code", {}, breakable(cause?.source ?? snapshot.source))),
    section("To accept this snapshot", snapshot.canAccept && commandBox("one", command)),
    section("Drawn as a stand-in, or ignored", list((snapshot.diagnostics ?? []).map(muted))),
  ];
  fill(byId("details"), parts.flat());
}

// Commands

/** The page's own folder, if it was opened as a file. */
const pageFolder = location.protocol === "file:" && decodeURIComponent(location.pathname.replace(/\/[^/]*$/, ""));
const isInPlace = pageFolder && pageFolder.endsWith(`/${data.accepting.folder}`.replace(/^[./]*\//, "/"));
const accepting = { isDownloaded: Boolean(pageFolder) && (data.accepting.isFromCI || !isInPlace) };

/** Quoted, where a shell would not otherwise read it as one word. */
const shellWord = (text) => (/^[\w./%+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** A value that starts like a flag has to be joined to its own. */
const flagWords = (flag, value) => (value.startsWith("-") ? [`${flag}=${value}`] : [flag, value]);
const filterWords = (names) => names.flatMap((name) => flagWords("--filter", name.replace(/[*?[\\]/g, "\\$&")));

function acceptLine(words) {
  const { command, commandElsewhere } = data.accepting;
  const start = accepting.isDownloaded ? `${commandElsewhere} --from ${shellWord(pageFolder)}` : command;
  return [start, ...words.map(shellWord)].join(" ");
}

/** The fewest folders and names that hold all of `wanted`, and nothing else of `all`. None stands for everything. */
function cover(wanted, all) {
  const isWanted = new Set(wanted);
  const prefixes = (name) => name.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
  const unwanted = all.filter((snapshot) => !isWanted.has(snapshot));
  if (unwanted.length === 0) return [];
  const spoiled = new Set(unwanted.flatMap(({ name }) => prefixes(name)));
  return [...new Set(wanted.map(({ name }) => prefixes(name).find((prefix) => !spoiled.has(prefix)) ?? name))];
}

/** A short command that accepts exactly `shown`. `cause` and the axes' menus are what narrowed them. */
function commandFor(shown, cause) {
  // The folder holds failures that the page knows nothing of, so only whole names are safe.
  if (!data.accepting.isOnlyRun) return acceptLine(filterWords(shown.map(({ name }) => name)));
  const chosen = axes.map((axis) => [axis, byId(axis.field)?.value]).filter(([, value]) => value);
  const axisWords = chosen.flatMap(([axis, value]) => flagWords(axis.flag, value));
  // `accept` overlooks the letter case of these.
  const isChosen = ({ variant }) =>
    chosen.every(([axis, value]) => valueOn(axis, variant).toLowerCase() === value.toLowerCase());
  const all = data.snapshots.filter((snapshot) => snapshot.canAccept && isChosen(snapshot));
  const byName = (some) => acceptLine([...axisWords, ...filterWords(cover(some, all))]);
  const shared = shown.filter((snapshot) => snapshot.causes.length > 1);
  if (!cause || shared.length === shown.length) return byName(shown);
  // `--cause` holds back a snapshot that has other causes too, so those go by name.
  const members = all.filter((snapshot) => snapshot.causes.includes(data.causes.indexOf(cause)));
  const byCause = acceptLine(["--cause", cause.id, ...axisWords, ...filterWords(cover(shown, members))]);
  if (shared.length === 0) return byCause;
  return [byName(shown), `${byName(shared)} && ${byCause}`].sort((one, other) => one.length - other.length)[0];
}

function commandBox(id, command) {
  const code = element("code", { id, className: "command" }, command);
  const onclick = async () => {
    // If the browser refuses, the selection is there to copy by hand.
    getSelection().selectAllChildren(code);
    button.textContent = await navigator.clipboard.writeText(command).then(() => "Copied", () => "Selected");
  };
  const button = element("button", { className: "control", onclick }, "Copy");
  return element("div", { className: "copyable" }, code, navigator.clipboard && button);
}

function showAccepting(shown, cause, onChange) {
  byId("accepting").hidden = shown.length === 0;
  if (shown.length === 0) return fill(byId("accepting"), []);
  const onchange = (event) => {
    accepting.isDownloaded = event.target.checked;
    onChange();
  };
  const box = element("input", { id: "downloaded", type: "checkbox", checked: accepting.isDownloaded, onchange });
  const shared = cause ? shown.filter((snapshot) => snapshot.causes.length > 1).length : 0;
  fill(byId("accepting"), [
    element("h3", {}, `To accept the ${count(shown.length, "snapshot")} shown`),
    commandBox("all", commandFor(shown, cause)),
    shared > 0 && element("p", { className: "warning" }, `This also accepts the other causes of ${shared} of them.`),
    pageFolder && element("label", { className: "muted" }, box, "These results were moved or downloaded"),
  ]);
}
