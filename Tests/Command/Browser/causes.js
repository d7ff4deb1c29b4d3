// Drives the report of SharedApp's four edits, and leaves the commands that it offered for the test to run.

async function scenario() {
  const shown = () => decodeURIComponent(location.hash.slice(1));
  const keepCommand = () => {
    document.body.appendChild(document.createElement("i")).dataset.command = one("#all").textContent;
  };

  expect("one entry a cause", all(".entry").length, 5);
  expect("the widest first", texts(".entry b").slice(0, 2), ["colour Brand changed", "string greeting changed"]);
  expect("a moved page says where it is", one("#all").textContent.endsWith("CI'\\''s results'"), true);
  one("#downloaded").click();
  expect("and can leave that out", one("#all").textContent, "tempura-snap accept");
  one("#downloaded").click();

  for (const key of ["ArrowRight", "ArrowRight"]) press(key);
  expect("stepping", [shown(), one("#position").textContent], ["home/default/small_portrait", "3 of 4 snapshots"]);
  await loaded("#stage img");
  const inView = () => viewer.focus.y >= 100;
  press("n");
  expect("zoom starts at this cause's change", [one("#stage").classList.contains("zoomed"), inView()], [true, true]);
  press("n");
  expect("and goes on to the other", inView(), false);
  for (const key of ["ArrowRight", "ArrowRight"]) press(key);
  expect("into the next cause", shown(), "greeting/default/small_portrait");
  press("k");

  press("c");
  enter("#appearance", "dark");
  expect("cause and variant", texts(".member span"), ["Card.xib/UIView-card", "home/default"]);
  expect("a warning", texts("#accepting p"), ["This also accepts the other causes of 1 of them."]);
  keepCommand();
  enter("#appearance", "");
  enter("#cause", "3");
  expect("by its id", one("#all").textContent.endsWith("--cause 'image:dot'"), true);
  keepCommand();
  enter("#cause", "");
  enter("#search", "welcome");
  expect("search finds a cause", texts(".entry b"), ["string greeting changed"]);
  enter("#search", "[$a]");
  keepCommand();
  await loaded("#stage img");
}
