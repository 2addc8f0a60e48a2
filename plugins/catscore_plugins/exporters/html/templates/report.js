"use strict";
// Searches, sorts and pages the list. Users' text only ever becomes text nodes.

const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);
const { entries, phrases } = JSON.parse(byId("data").textContent);
const spelled = (ids = []) => ids.map((id) => phrases[id]);
const folded = (text) => text.normalize("NFC").toLowerCase();
const textOf = (entry) => (entry.pieces ?? []).map(([text]) => text).join("");

const SORT_KEYS = {
  row: (entry) => entry.row,
  group: (entry) => entry.group,
  text: (entry) => textOf(entry) || undefined,
  companion: (entry) => entry.companion?.total,
  total: (entry) => entry.score?.total,
};
const STATUSES = {
  all: () => true,
  penalised: (entry) => entry.penalised,
  failed: (entry) => entry.failed,
  skipped: (entry) => entry.skipped,
};
const view = { sort: "row", descending: false, page: 0, sorted: entries, matching: entries };

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function searchable(entry) {
  const phrased = [entry.score, entry.companion].flatMap((score) => [score?.reasons, score?.tags].flatMap((ids) => spelled(ids)));
  const fields = Object.entries(entry.fields).map(([name, value]) => `${name}:${value}`);
  return folded([textOf(entry), entry.user, entry.failed, entry.skipped, ...fields, ...phrased].join("\n"));
}

function said(entry) {
  const pieces = (entry.pieces ?? []).map(([text, kind, why]) =>
    kind ? Object.assign(element("mark", kind, text), { title: why }) : text,
  );
  const cell = element("span", "said");
  if (entry.user) cell.append(element("span", "user", entry.user));
  if (entry.score) cell.append(element("span", "text", ...pieces));
  else cell.append(element("span", entry.failed ? "bad" : "muted", entry.failed ?? entry.skipped));
  cell.lang = "ko";
  return cell;
}

function explanation(entry) {
  const reasons = [entry.score, entry.companion].filter(Boolean).map((score) => {
    const lines = spelled(score.reasons).map((line) => element("li", /^\[\w+-/.test(line) ? "bad" : "", line));
    return Object.assign(element("ul", "reasons", ...lines), { lang: "ko" });
  });
  const fields = Object.entries(entry.fields).map(([name, value]) => element("span", "", element("b", "", name), " ", value));
  return element("div", "explanation", ...reasons, element("p", "chips", ...fields));
}

function line(entry) {
  const graded = (score) => (score ? [score.total, score.grade ?? ""].join(" ").trim() : "");
  const summary = element(
    "summary",
    "line",
    element("span", "row", entry.turn ? `${entry.row}.${entry.turn}` : entry.row),
    element("span", "group", entry.group ?? ""),
    said(entry),
    element("span", "companion", graded(entry.companion)),
    element("span", entry.score ? "score" : "score none", graded(entry.score) || (entry.failed ? "failed" : "skipped")),
  );
  return element("details", "", summary, explanation(entry));
}

function show(page) {
  view.page = page;
  const [first, total] = [page * PAGE_SIZE, view.matching.length];
  const shown = view.matching.slice(first, first + PAGE_SIZE);
  const [from, to, of] = [first + 1, first + shown.length, total].map((count) => count.toLocaleString("en"));
  byId("entries").replaceChildren(...shown.map(line));
  byId("count").textContent = total ? `${from}–${to} of ${of}` : "Nothing matches";
  byId("previous").disabled = page === 0;
  byId("next").disabled = first + PAGE_SIZE >= total;
}

function filter() {
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const [group, hasStatus] = [byId("group"), STATUSES[byId("status").value]];
  view.matching = view.sorted.filter(
    (entry) =>
      hasStatus(entry) &&
      (group.selectedIndex === 0 || entry.group === group.value) &&
      words.every((word) => (entry.searchable ??= searchable(entry)).includes(word)),
  );
  show(0);
}

function sortBy(name, descending) {
  Object.assign(view, { sort: name, descending });
  const collator = new Intl.Collator("ko", { numeric: true });
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const keyed = entries.map((entry) => [SORT_KEYS[name](entry), entry]);
  // A row with no score is not a low score: it stays last in both directions.
  const [known, unknown] = [true, false].map((has) => keyed.filter(([key]) => (key !== undefined) === has));
  known.sort(([a], [b]) => (descending ? compare(b, a) : compare(a, b)));
  view.sorted = [...known, ...unknown].map(([, entry]) => entry);
  for (const button of document.querySelectorAll("[data-sort]")) {
    button.dataset.arrow = button.dataset.sort !== name ? "" : descending ? "↓" : "↑";
  }
  filter();
}

function turn(pages) {
  show(view.page + pages);
  byId("list").scrollIntoView();
}

for (const name of new Set(entries.map((entry) => entry.group))) {
  if (name !== undefined) byId("group").add(new Option(name, name));
}
for (const button of document.querySelectorAll("[data-sort]")) {
  const name = button.dataset.sort;
  button.addEventListener("click", () => sortBy(name, view.sort === name && !view.descending));
}
for (const link of document.querySelectorAll("[data-search]")) {
  link.addEventListener("click", () => {
    byId("search").value = link.dataset.search;
    filter();
  });
}
byId("search").addEventListener("input", filter);
byId("group").addEventListener("change", filter);
byId("status").addEventListener("change", filter);
byId("previous").addEventListener("click", () => turn(-1));
byId("next").addEventListener("click", () => turn(1));
sortBy("row", false);
