// What the report and the gallery share.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** A relative URL for a path whose names may hold `%`, `#` or `?`. */
const fileURL = (path) => path.split("/").map(encodeURIComponent).join("/");

/** Strings among the children become text nodes, so nothing that a user wrote is read as markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, children.flat());
  return made;
}

function fill(parent, children) {
  const fragment = new DocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  parent.replaceChildren(fragment);
}

function showNotice(title, lines, tone) {
  if (lines.length === 0) return;
  const properties = { className: tone, open: tone === "error" };
  byId("notices").append(
    element("details", properties, element("summary", {}, title), element("pre", {}, lines.join("\n"))));
}

const axes = JSON.parse(byId("axis-table").textContent);

/** A variant may leave out an axis that is at its default. */
const valueOn = (axis, variant) => variant[axis.field] ?? axis.defaultValue;

/** The device, and any other axis on which `variants` differ. */
function variantNamer(variants) {
  const differs = (axis) => variants.some((variant) => valueOn(axis, variant) !== valueOn(axis, variants[0]));
  const named = axes.filter((axis) => axis.field === "device" || differs(axis));
  return (variant) => named.map((axis) => valueOn(axis, variant)).join(" · ");
}

const systemAxis = axes.find((axis) => axis.field === "system");

/** Equal for the variants that differ only in their system. */
const screenOf = (variant) =>
  axes.filter((axis) => axis !== systemAxis).map((axis) => valueOn(axis, variant)).join("/");
const bySystem = (one, other) =>
  valueOn(systemAxis, one.variant).localeCompare(valueOn(systemAxis, other.variant), "en", { numeric: true });

/** The items by key, in the order of their first appearance. */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Adds a menu for each axis that has a choice, and returns the test that they and the search field make. */
function makeFilter(variants, onChange) {
  const menus = [];
  for (const axis of axes) {
    const { field, plural } = axis;
    const values = [...new Set(variants.map((variant) => valueOn(axis, variant)))];
    if (values.length < 2) continue;
    const options = [new Option(`All ${plural}`, ""), ...values.map((value) => new Option(value, value))];
    const onchange = (event) => {
      event.target.blur();
      onChange();
    };
    menus.push([axis, element("select", { id: field, ariaLabel: `Filter by ${plural}`, onchange }, options)]);
  }
  fill(byId("axes"), menus.map(([, menu]) => menu));
  byId("search").oninput = onChange;
  return () => {
    const words = byId("search").value.toLowerCase().split(/\s+/);
    const chosen = menus.map(([axis, menu]) => [axis, menu.value]).filter(([, value]) => value);
    return (snapshot, about = "") =>
      chosen.every(([axis, value]) => valueOn(axis, snapshot.variant) === value) &&
      words.every((word) => about.includes(word) || snapshot.name.toLowerCase().includes(word));
  };
}

function toggleTheme() {
  const root = document.documentElement;
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
}

function listenForKeys(actions) {
  const all = { "/": () => byId("search").focus(), t: toggleTheme, ...actions };
  document.addEventListener("keydown", (event) => {
    if (event.metaKey || event.ctrlKey || event.altKey) return;
    const isField = event.target.matches("select, input:not([type=checkbox])");
    if (isField && (event.target.type !== "range" || event.key.startsWith("Arrow"))) {
      if (event.key === "Escape" || event.key === "Enter") event.target.blur();
    } else if (Object.hasOwn(all, event.key)) {
      event.preventDefault();
      all[event.key]();
    }
  });
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = () => (document.documentElement.dataset.theme = prefersDark.matches ? "dark" : "light");
prefersDark.onchange();
byId("theme").onclick = toggleTheme;
showNotice(count(data.errors.length, "error") + " outside the snapshots", data.errors, "error");
