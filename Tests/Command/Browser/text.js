// Opens a report that was moved, and whose case, id and label are all full of markup.

async function scenario() {
  const markup = "</script><img src=x onerror=alert(1)><!--]]>%0A::error::#?";
  expect("images", await loaded("img"), ["reference", "actual"]);
  expect("the id", texts(".remark code")[0].startsWith(markup), true);
  expect("the label", one(".remark").textContent.includes('to "</script><img src=x'), true);
}
