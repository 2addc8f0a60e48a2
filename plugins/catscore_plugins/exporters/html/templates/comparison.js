"use strict";
// Hides the cases that lack a word of the search.

const search = document.getElementById("search");
const folded = (text) => text.normalize("NFC").toLowerCase();
const cases = [...document.querySelectorAll("#cases article")].map((node) => [node, folded(node.textContent)]);

function filter() {
  const words = folded(search.value).split(/\s+/);
  for (const [node, text] of cases) node.hidden = !words.every((word) => text.includes(word));
  const counts = [cases.filter(([node]) => !node.hidden).length, cases.length];
  document.getElementById("count").textContent = counts.map((count) => count.toLocaleString("en")).join(" of ");
}

search.addEventListener("input", filter);
filter();
