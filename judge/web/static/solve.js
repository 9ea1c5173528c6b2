// Sends the editor's code or the chosen files, and shows the result beside them.
"use strict";

const form = document.getElementById("work");
const editing = form.querySelector(".editing");
const hasEditor = !editing.hidden;
const editor = hasEditor && startEditor(form);
const [result, refusal, chosen] = ["result", "refusal", "chosen"].map((id) => document.getElementById(id));
let files = [];
let isSending = false;
let sentCode = null;

function choose(list) {
  files = [...list];
  each("#choose input", (input) => (input.value = ""));
  chosen.querySelector("b").textContent = files.map((file) => file.name).slice(0, 8).join(", ") + (files.length > 8 ? ", …" : "");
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
  if (files.reduce((sum, file) => sum + file.size, 0) > form.dataset.maxMb * 2 ** 20) {
    throw form.dataset.tooLarge;
  }
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("action", action);
  for (const file of files) {
    body.append("file", file);
    body.append("path", file.webkitRelativePath || file.name);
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
  const shown = url && follow(url);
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

form.addEventListener("keydown", (event) => {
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

// Data files and a virtual environment are no part of a hand-in, and would only be too large.
const isCode = (file) =>
  /\.(py|ipynb|zip)$/i.test(file.name) && !/\/(\.[^/]*|site-packages)\//.test(file.webkitRelativePath);

form.querySelector(".folder").hidden = matchMedia("(pointer: coarse)").matches;
each("#choose input", (input) =>
  input.addEventListener("change", () => {
    choose([...input.files].filter((file) => !input.webkitdirectory || isCode(file)));
    if (files.length) form.querySelector(".actions button").focus();
  }),
);
chosen.querySelector("button").addEventListener("click", () => choose([]));
for (const name of ["dragover", "dragleave", "drop"]) {
  form.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    form.classList.toggle("dropping", name === "dragover");
    if (name === "drop") choose(event.dataTransfer.files);
  }, true);
}
if (result.dataset.latest) follow(result.dataset.latest);
