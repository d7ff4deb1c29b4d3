// Put before a page's own scripts. It runs `scenario()` and leaves the outcome in the title for --dump-dom.
"use strict";

const faults = [];
addEventListener("error", (event) => faults.push(event.message ?? `cannot load ${event.target.src}`), true);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
for (const level of ["error", "warn"]) console[level] = (...parts) => faults.push(parts.join(" "));

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

function expect(what, actual, expected) {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) faults.push(`${what}: ${found}, not ${wanted}`);
}

function enter(selector, value) {
  one(selector).value = value;
  for (const type of ["input", "change"]) one(selector).dispatchEvent(new Event(type, { bubbles: true }));
}

/** Waits for the images, and gives the ends of their file names. */
async function loaded(selector) {
  const images = all(selector);
  for (const image of images) image.loading = "eager";
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (!images.every((image) => image.complete));
  return images.map((image) => (image.naturalWidth > 0 ? image.src.split(".").at(-2).split("/").at(-1) : "broken"));
}

addEventListener("load", async () => {
  await scenario().catch((error) => faults.push(error.stack));
  document.title = faults.length > 0 ? `FAULTS\n${faults.join("\n")}` : "ALL HELD";
});
