// Opens a report of 300 failures with one cause, whose names are as long as a large app's.

async function scenario() {
  const isWhole = (node) => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight + 1;
  await loaded("#stage img");
  expect("one entry", [all(".entry").length, one("#position").textContent], [1, "1 of 300 snapshots"]);
  const listed = all(".member").length;
  one("#members").scrollTop = one("#members").scrollHeight;
  one("#members").dispatchEvent(new Event("scroll"));
  expect("the list grows as it is scrolled", listed < all(".member").length, true);
  one("#members").scrollTop = 0;
  for (const selector of [".entry", ".member", "#details h2", "#members", "#details"]) {
    expect(`${selector} is not cut off`, one(selector).scrollWidth <= one(selector).clientWidth, true);
  }
  expect("it wraps", isWhole(one(".member")) && one(".member").offsetHeight > 50, true);
  expect("the page does not scroll sideways", document.documentElement.scrollWidth <= innerWidth, true);
  enter("#search", "name299 shipping");
  expect("the whole name", texts(".member span").map((text) => text.length), [162]);
  await loaded("#stage img");
}
