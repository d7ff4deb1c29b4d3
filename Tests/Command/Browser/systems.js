// Drives a report in which `box` changed on ios26 alone and the references are gone, or its gallery.

async function scenario() {
  const isSideBySide = (selector) => {
    const [left, right] = all(selector).map((node) => node.getBoundingClientRect());
    return left.right <= right.left && left.top === right.top;
  };
  if (one("#sheets")) {
    expect("both", [texts("figcaption"), isSideBySide(".picture")], [["tiny · ios18", "tiny · ios26"], true]);
    one(".picture button").click();
    expect("enlarged", await loaded("dialog img"), ["tiny_portrait", "tiny_portrait_ios26"]);
    expect("enlarged side by side", isSideBySide("dialog img"), true);
    enter("#system", "ios26");
    return expect("filtered", await loaded(".sheet img"), ["tiny_portrait_ios26"]);
  }
  press("5");
  expect("both", await loaded("#stage img"), ["companion", "actual"]);
  expect("captions", texts("figcaption"), ["ios18 · passed", "ios26 · changed"]);
  expect("side by side", isSideBySide(".pane"), true);
  enter("#system", "ios18");
  expect("filtered", texts(".member small"), ["tiny · ios18"]);
  await loaded("#stage img");
}
