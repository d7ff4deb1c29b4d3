// The lists, their filters and the keyboard. An entry is the snapshots with one cause, or a case that has none.

const statuses = ["error", "changed", "missing", "unsupported", "lint", "tolerated", "passed"];
const passes = data.passes.flatMap(({ variant, names }) => names.map((name) => ({ name, variant, status: "passed" })));
const snapshots = [...data.snapshots, ...passes];

function allEntries() {
  const byCause = data.causes.map((cause) => {
    const about = [cause.id, cause.title, ...cause.details].join("\n").toLowerCase();
    return { cause, about, all: cause.members.map((index) => data.snapshots[index]) };
  });
  const others = grouped(snapshots.filter(({ causes }) => !causes?.length), (one) => `${caseOf(one)}\n${one.status}`);
  const byCase = [...others.keys()].sort().map((key) => ({ all: others.get(key) }));
  const rank = (entry) => statuses.indexOf(entry.all[0].status);
  return [...byCause, ...byCase].sort((one, other) => rank(one) - rank(other));
}

const entries = allEntries();
const currentFilter = makeFilter(snapshots.map((snapshot) => snapshot.variant), applyFilters);
const nameVariant = variantNamer(snapshots.map((snapshot) => snapshot.variant));
const hasSystems = Boolean(byId("system"));
const screenKey = (snapshot) => `${caseOf(snapshot)}\n${screenOf(snapshot.variant)}`;
const screens = grouped(hasSystems ? snapshots : [], screenKey);
/** `entries` are those that the filters leave, each with the `members` that they leave of it. */
const report = { status: null, entries: [], entry: null, member: null };
const membersAhead = 60;
const chosenCause = () => data.causes[byId("cause").value];

function hasStatus(snapshot, status) {
  return !status || snapshot.status === status || (status === "lint" && Boolean(snapshot.findings));
}

function entryButton(entry) {
  const { cause, members } = entry;
  const [first] = members;
  const cases = new Set(members.map(caseOf)).size;
  const place = cases > 1 ? [count(cases, "case")] : caseTitle(first);
  const remark = first.findings?.[0].message ?? first.message;
  return element(
    "button",
    { className: `entry ${first.status}`, onclick: () => choose(entry) },
    element("b", {}, cause ? withCode(cause.title) : place),
    element("span", { className: "muted" }, members.length > 1 && `×${members.length.toLocaleString("en")}`),
    (cause || remark) && element("small", {}, cause ? place : withCode(remark)));
}

function memberButton(entry, snapshot) {
  return element(
    "button",
    { className: "member", onclick: () => choose(entry, snapshot) },
    element("span", {}, caseTitle(snapshot)),
    element("small", {}, nameVariant(snapshot.variant)));
}

/** A cause may have thousands of snapshots, so their list grows as it is scrolled or stepped through. */
function listMembers(total) {
  const [list, { entry }] = [byId("members"), report];
  list.append(...entry.members.slice(list.children.length, total).map((member) => memberButton(entry, member)));
}

function applyFilters() {
  const [matches, cause] = [currentFilter(), chosenCause()];
  const narrowed = (entry) =>
    ({ ...entry, members: entry.all.filter((one) => hasStatus(one, report.status) && matches(one, entry.about)) });
  report.entries = entries.filter((entry) => !cause || entry.cause === cause).map(narrowed)
    .filter(({ members }) => members.length > 0);
  for (const entry of report.entries) entry.button = entryButton(entry);
  fill(byId("entries"), report.entries.map((entry) => entry.button));
  for (const button of byId("statuses").children) button.ariaPressed = button.value === report.status;
  const shown = new Set(report.entries.flatMap(({ members }) => members.filter((snapshot) => snapshot.canAccept)));
  showAccepting([...shown], cause, applyFilters);
  reveal(viewer.snapshot);
}

/** Stays with the cause in hand if it can, and falls back on the first snapshot that the filters leave. */
function reveal(wanted) {
  const holders = report.entries.filter((entry) => entry.members.includes(wanted));
  const holder = holders.find((entry) => entry.cause === report.entry?.cause) ?? holders[0];
  choose(holder ?? report.entries[0], holder && wanted);
}

function choose(entry, snapshot = entry?.members[0]) {
  for (const button of [report.entry?.button, report.member]) if (button) button.ariaCurrent = false;
  if (entry !== report.entry) fill(byId("members"), []);
  report.entry = entry;
  const position = entry?.members.indexOf(snapshot);
  if (entry) listMembers(position + membersAhead);
  report.member = byId("members").children[position];
  byId("position").textContent = entry ? `${position + 1} of ${count(entry.members.length, "snapshot")}` : "";
  if (entry) {
    for (const button of [entry.button, report.member]) {
      button.ariaCurrent = true;
      button.scrollIntoView({ block: "nearest" });
    }
    history.replaceState(null, "", `#${fileURL(snapshot.name)}`);
  }
  showPictures(snapshot, entry?.cause, (snapshot && screens.get(screenKey(snapshot))?.toSorted(bySystem)) ?? []);
  showDetails(snapshot, entry?.cause);
}

const nextEntry = (step) => report.entries[report.entries.indexOf(report.entry) + step];
const stepEntry = (step) => () => nextEntry(step) && choose(nextEntry(step));

/** Goes on into the next entry at the end of this one. */
const stepSnapshot = (step) => () => {
  const members = report.entry?.members ?? [];
  const next = members[members.indexOf(viewer.snapshot) + step];
  if (next) choose(report.entry, next);
  else if (nextEntry(step)) choose(nextEntry(step), nextEntry(step).members.at(step > 0 ? 0 : -1));
};

function toggleCause() {
  const index = data.causes.indexOf(report.entry?.cause);
  byId("cause").value = chosenCause() || index < 0 ? "" : index;
  applyFilters();
}

const linkedSnapshot = () => snapshots.find((snapshot) => `#${fileURL(snapshot.name)}` === location.hash);

const causeOption = (cause, index) => new Option(`${cause.title.replaceAll("`", "")} (${cause.members.length})`, index);
fill(byId("cause"), [new Option("All causes", ""), ...data.causes.map(causeOption)]);
byId("cause").hidden = data.causes.length === 0;
byId("cause").onchange = (event) => {
  event.target.blur();
  applyFilters();
};
byId("members").onscroll = ({ target: list }) => {
  const isNearEnd = list.scrollTop + 3 * list.clientHeight > list.scrollHeight;
  if (isNearEnd && report.entry) listMembers(list.children.length + membersAhead);
};
document.querySelector("[data-mode=systems]").hidden = !hasSystems;

for (const status of statuses) {
  const total = snapshots.filter((snapshot) => hasStatus(snapshot, status)).length;
  if (total === 0) continue;
  const onclick = () => {
    report.status = report.status === status ? null : status;
    applyFilters();
  };
  const label = status === "error" ? count(total, status) : `${total.toLocaleString("en")} ${status}`;
  byId("statuses").append(element("button", { className: `control ${status}`, value: status, onclick }, label));
}

showNotice("The tools have changed since the references were recorded", data.drift, "warning");
showNotice(count(data.orphans.length, "orphaned reference"), data.orphans, "warning");
if (data.shard) document.querySelector("h1").append(`, shard ${data.shard}`);

listenForKeys({
  ArrowDown: stepEntry(1),
  j: stepEntry(1),
  ArrowUp: stepEntry(-1),
  k: stepEntry(-1),
  ArrowRight: stepSnapshot(1),
  l: stepSnapshot(1),
  ArrowLeft: stepSnapshot(-1),
  h: stepSnapshot(-1),
  z: toggleZoom,
  n: zoomToNext,
  c: toggleCause,
  o: () => byId("outlines").click(),
  ...Object.fromEntries([...byId("modes").children].map((button, index) => [index + 1, () => button.click()])),
});
addEventListener("hashchange", () => reveal(linkedSnapshot()));
viewer.snapshot = linkedSnapshot();
applyFilters();
