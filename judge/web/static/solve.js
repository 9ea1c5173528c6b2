// Sends the editor's code or the chosen files, and shows the result beside them.
"use strict";

const form = document.getElementById("work");
const editing = form.querySelector(".editing");
const hasEditor = !editing.hidden;
const editor = hasEditor && startEditor(form);
const result = document.getElementById("result");
const refusal = document.getElementById("refusal");
const chosen = document.getElementById("chosen");
const panes = document.getElementById("panes");
const tabs = [...panes.children];
const scrolled = new Map();
const wide = matchMedia("(width > 60rem)");
const note = document.getElementById("note");
let files = [];
// After a reload the browser no longer has the files, so the page names the site's copy of them.
let earlierUpload = null;
let isSending = false;
let sentCode = null;

// On a wide screen the result takes turns with the statement, so that the code stays in sight.
function placeResult() {
  panes.hidden = !(wide.matches && hasEditor);
  if (panes.hidden) document.getElementById("attempts").before(result);
  else panes.parentElement.append(result);
  showPane(tabs.find((tab) => tab.ariaPressed === "true"));
}

function showPane(wanted) {
  const last = tabs.find((tab) => tab.ariaPressed === "true");
  scrolled.set(last, scrollY);
  for (const tab of tabs) {
    tab.ariaPressed = tab === wanted;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = !panes.hidden && tab !== wanted;
  }
  if (panes.hidden) return;
  // A result is read from its top, and the statement from where it was left.
  const top = Math.min(scrollY, panes.parentElement.offsetTop);
  scrollTo(0, wanted === tabs[0] ? scrolled.get(wanted) : top);
}

async function followHere(url) {
  tabs[1].disabled = false;
  const isShown = await follow(url);
  form.querySelector("[value=submit]").disabled = document.getElementById("obstacle") !== null;
  return isShown;
}

function showChosen(names) {
  chosen.querySelector("b").textContent = names.slice(0, 8).join(", ") + (names.length > 8 ? ", …" : "");
  chosen.hidden = !names.length;
  document.getElementById("choose").hidden = names.length > 0;
  editing.hidden = !hasEditor || names.length > 0;
}

function choose(list) {
  files = list;
  earlierUpload = null;
  document.getElementById("uploaded")?.remove();
  note.hidden = true;
  showChosen(files.map(({ file }) => file.name));
}

function refuse(text) {
  refusal.textContent = text;
  refusal.hidden = !text;
  if (text) refusal.scrollIntoView({ block: "nearest" });
}

async function send(action) {
  if (files.reduce((sum, { file }) => sum + file.size, 0) > form.dataset.maxMb * 2 ** 20) {
    throw form.dataset.tooLarge;
  }
  // A draft that came after the upload would take its place on the page. A deadline cannot wait long for it.
  if (hasEditor && editing.hidden) {
    const timeout = new Promise((resume) => setTimeout(resume, 2000));
    await Promise.race([editor.save(), timeout]);
  }
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("action", action);
  for (const { file, path } of files) {
    body.append("file", file);
    body.append("path", path);
  }
  if (earlierUpload) body.set("upload", earlierUpload);
  else if (!files.length) body.set("code", form.elements.code.value);
  const options = { method: "POST", body, headers: { Accept: "application/json" }, redirect: "manual" };
  const response = await fetch(location.pathname, options).catch(() => null);
  if (response?.type === "opaqueredirect") throw form.dataset.signedOut;
  const reply = await response?.json().catch(() => null);
  if (!reply?.url) throw reply?.detail ?? form.dataset.unsent;
  sentCode = body.get("code");
  note.textContent = reply.note;
  note.hidden = !reply.note;
  return reply.url;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  const button = event.submitter;
  isSending = true;
  button.setAttribute("aria-disabled", "true");
  refuse("");
  note.hidden = true;
  const url = await send(button.value).catch(refuse);
  if (url) {
    result.replaceChildren(document.getElementById("sent").content.cloneNode(true));
    showPane(tabs[1]);
    if (panes.hidden) result.scrollIntoView({ block: "nearest" });
  }
  const shown = url && followHere(url);
  // The second half of a double click would be told that it is the same work again.
  setTimeout(() => {
    isSending = false;
    button.removeAttribute("aria-disabled");
  }, url && button.value === "submit" ? 600 : 0);
  if (await shown) {
    const headline = result.querySelector(".headline");
    document.getElementById("announcement").textContent = headline.textContent;
    (result.querySelector(".judge-result li") ?? headline).scrollIntoView({ block: "nearest" });
    headline.scrollIntoView({ block: "nearest" });
  }
});

document.addEventListener("keydown", (event) => {
  const run = form.querySelector("[value=run]");
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run) {
    event.preventDefault();
    event.stopPropagation();
    form.requestSubmit(run);
  }
}, true);

result.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-line]");
  if (link && sentCode !== null && !editing.hidden) {
    event.preventDefault();
    editor.goTo(Number(link.dataset.line));
  }
});

watchUploads(form, (found) => {
  choose(found);
  refuse(found.length ? "" : form.dataset.noCode);
  if (found.length) form.querySelector(".actions button").focus();
});
chosen.querySelector("button").addEventListener("click", () => {
  choose([]);
  refuse("");
  form.querySelector("#choose input").focus();
});
for (const tab of tabs) tab.addEventListener("click", () => showPane(tab));
wide.addEventListener("change", placeResult);
placeResult();
// Edits that have not reached the site are newer than its upload.
if (chosen.dataset.upload && !editor.hasUnsentEdits) {
  earlierUpload = chosen.dataset.upload;
  showChosen([chosen.dataset.name]);
}
if (result.dataset.latest) followHere(result.dataset.latest);
