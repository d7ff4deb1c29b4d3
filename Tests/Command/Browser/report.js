// Drives the report that BrowserTests makes: `card` changed, `fresh` has no reference and `still` passed.

async function scenario() {
  const pictures = () => loaded("#stage img");
  const shown = () => decodeURIComponent(location.hash.slice(1));
  const canvasWidth = () => one(".canvas").offsetWidth;
  const isVisible = (node) => getComputedStyle(node).display !== "none";
  const edit = 'label title: text changed from "Tea" to "Tea and biscuits"';

  expect("failures first", texts(".entry b"), [edit, "there is no reference for fresh", "still/default"]);
  expect("statuses", texts("#statuses button"), ["4 changed", "4 missing", "4 lint", "4 passed"]);
  expect("one edit is one entry", all(".member").length, 4);
  expect("side by side", [await pictures(), all(".pane").length], [["reference", "actual"], 2]);
  expect("remarks", texts(".remark .tag"), ["text", "truncated-text"]);

  const [mark, canvas] = [".mark.text", ".pane:last-child .canvas"].map((name) => one(name).getBoundingClientRect());
  const inPoints = (length) => Math.round((length / canvas.width) * 200);
  const box = [mark.x - canvas.x, mark.y - canvas.y, mark.width, mark.height];
  expect("the outline is on the label", box.map(inPoints), [10, 250, 60, 20]);
  press("o");
  expect("outlines off", all(".mark").some(isVisible), false);
  press("o");
  expect("outlines on", all(".mark").every(isVisible), true);

  const fitted = canvasWidth();
  press("z");
  const [zoomed, view] = [".mark.text", ".pane:last-child .viewport"].map((name) => one(name).getBoundingClientRect());
  expect("zoom", canvasWidth() >= fitted * 2, true);
  expect("the change is in view", zoomed.top >= view.top && zoomed.bottom <= view.bottom, true);
  one("#zoom").click();
  expect("zoom out", canvasWidth(), fitted);

  one("[data-mode=slider]").click();
  expect("slider", [await pictures(), all(".pane").length], [["reference", "actual"], 1]);
  enter(".canvas input", 25);
  expect("divider", getComputedStyle(one(".layer + .layer")).clipPath, "inset(0px 0px 0px 25%)");
  press("3");
  expect("blink", [await pictures(), one(".layer + .layer").getAnimations().length], [["reference", "actual"], 1]);
  press("4");
  expect("diff", await pictures(), ["diff"]);

  press("ArrowRight");
  expect("next variant", shown(), "card/default/narrow_portrait_de");
  press("j");
  expect("next entry", [shown(), await pictures()], ["fresh/default/narrow_portrait", ["actual"]]);
  expect("nothing to compare", one("[data-mode=diff]").disabled, true);
  press("ArrowDown");
  expect("a pass loads nothing", [texts("#stage h2"), await pictures()], [["Matches its reference"], []]);
  one("#references").click();
  expect("its reference", await pictures(), ["narrow_portrait"]);
  press("k");

  enter("#device", "wide");
  enter("#locale", "de");
  expect("device and locale", [shown(), all(".entry").length], ["card/default/wide_portrait_de", 3]);
  one("#statuses .missing").click();
  expect("status", texts(".entry small"), ["fresh/default"]);
  enter("#search", "card");
  expect("no match", texts("#stage h2"), ["Nothing matches"]);
  for (const key of "jkhlzno15c") press(key);
  one("#statuses .missing").click();
  expect("name", texts(".entry b"), [edit]);
  await pictures();

  const light = getComputedStyle(document.body).backgroundColor;
  press("t");
  expect("dark", getComputedStyle(document.body).backgroundColor !== light, true);
}
