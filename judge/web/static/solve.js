// Sends the editor's code or the chosen files, and shows the result beside them.
"use strict";

const form = document.getElementById("work");
const editing = form.querySelector(".editing");
const hasEditor = !editing.hidden;
const editor = hasEditor && startEditor(form);
const [result, refusal, chosen, panes] = ["result", "refusal", "chosen", "panes"].map((id) => document.getElementById(id));
const tabs = [...panes.children];
const scrolled = new Map();
const wide = matchMedia("(width > 60rem)");
let files = [];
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

function choose(list) {
  files = list;
  chosen.querySelector("b").textContent = files.map(({ file }) => file.name).slice(0, 8).join(", ") + (files.length > 8 ? ", …" : "");
  chosen.hidden = !files.length;
  document.getElementById("choose").hidden = files.length > 0;
  editing.hidden = !hasEditor || files.length > 0;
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
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("action", action);
  for (const { file, path } of files) {
    body.append("file", file);
    body.append("path", path);
  }
  if (!files.length) body.set("code", form.elements.code.value);
  const options = { method: "POST", body, headers: { Accept: "application/json" }, redirect: "manual" };
  const response = await fetch(location.pathname, options).catch(() => null);
  if (response?.type === "opaqueredirect") throw form.dataset.signedOut;
  const reply = await response?.json().catch(() => null);
  if (!reply?.url) throw reply?.detail ?? form.dataset.unsent;
  sentCode = body.get("code");
  return reply.url;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  const button = event.submitter;
  isSending = true;
  button.setAttribute("aria-disabled", "true");
  refuse("");
  const url = await send(button.value).catch(refuse);
  if (url) {
    result.replaceChildren(document.getElementById("sent").content.cloneNode(true));
    showPane(tabs[1]);
    if (panes.hidden) result.scrollIntoView({ block: "nearest" });
  }
  const shown = url && followHere(url);
  // A double click must not cost a second attempt.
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
if (result.dataset.latest) followHere(result.dataset.latest);
