// Drives the gallery of the same project as report.js.

async function scenario() {
  expect("sheets", texts(".sheet h2"), ["card / default", "fresh / default", "still / default"]);
  expect("captions", texts(".sheet:first-child figcaption"), ["narrow · en", "narrow · de", "wide · en", "wide · de"]);
  enter("#locale", "de");
  enter("#search", "still");
  expect("filtered", await loaded(".sheet img"), ["narrow_portrait_de", "wide_portrait_de"]);
  expect("one scale", all(".sheet img").map((image) => image.offsetWidth), [90, 135]);
  one(".picture button").click();
  press("ArrowRight");
  expect("enlarged", [one("dialog").open, await loaded("dialog img")], [true, ["wide_portrait_de"]]);
}
