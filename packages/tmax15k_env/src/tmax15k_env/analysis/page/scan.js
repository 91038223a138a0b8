"use strict";
const PAGE = 200;
const byId = (id) => document.getElementById(id);
const findings = JSON.parse(byId("data").textContent);
const body = document.querySelector("#findings tbody");
let matching = [];

function showMore() {
  for (const finding of matching.slice(body.rows.length, body.rows.length + PAGE)) {
    const row = body.insertRow();
    for (const text of finding) row.insertCell().textContent = text;
  }
  byId("more").hidden = body.rows.length === matching.length;
  byId("count").textContent = matching.length
    ? `Showing ${body.rows.length.toLocaleString("en")} of ${matching.length.toLocaleString("en")}`
    : "No findings";
}

function filter() {
  const [code, domain] = [byId("code").value, byId("domain").value];
  const search = byId("search").value.trim().toLowerCase();
  matching = findings.filter(
    ([task, itsDomain, itsCode, message]) =>
      (!code || itsCode === code) &&
      (!domain || itsDomain === domain) &&
      `${task} ${message}`.toLowerCase().includes(search),
  );
  body.replaceChildren();
  showMore();
}

document.forms[0].addEventListener("input", filter);
document.forms[0].addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
byId("summary").addEventListener("click", ({ target }) => {
  if (!target.dataset.code) return;
  byId("code").value = target.dataset.code;
  byId("domain").value = target.dataset.domain;
  byId("search").value = "";
  filter();
  byId("list").scrollIntoView();
});
filter();
