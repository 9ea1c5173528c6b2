// Keeps the editor's draft on the server, so it follows the student and stays on no shared computer.
// The tab holds only what has not reached the server yet.
"use strict";

function startEditor(form) {
  const area = form.elements.code;
  const [note, other, reset] = ["saved", "other", "reset"].map((id) => document.getElementById(id));
  const key = `draft ${form.dataset.user} ${location.pathname}`;
  const unsent = JSON.parse(sessionStorage.getItem(key));
  // What the server may hold from this tab. Any other draft there came from another window.
  let known = unsent?.known ?? [other.dataset.draft ?? area.value];
  let timer = null;
  let saving = null;
  let offered = null;

  function offer(text, reason) {
    if (text === null || text === area.value) return;
    offered = text;
    other.hidden = false;
    other.firstElementChild.textContent = reason;
  }

  function hold() {
    sessionStorage.setItem(key, JSON.stringify({ code: area.value, known }));
  }

  async function save() {
    clearTimeout(timer);
    timer = null;
    const code = area.value;
    const own = (known = [...known.slice(-2), code]);
    hold();
    const body = new URLSearchParams({ code, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
    const keepalive = body.toString().length < 60000;
    const options = { method: "POST", body, keepalive, redirect: "manual", signal: AbortSignal.timeout(10000) };
    const reply = await fetch("draft/", options).then((response) => response.ok && response.json()).catch(() => null);
    if (reply && !own.includes(reply.replaced)) offer(reply.replaced, other.dataset.replaced);
    if (code !== area.value) return;
    note.textContent = reply ? form.dataset.saved : form.dataset.unsaved;
    if (reply) sessionStorage.removeItem(key);
    else timer ??= setTimeout(flush, 15000);
  }

  function flush() {
    if (timer) saving = save();
    return saving;
  }

  function changed() {
    clearTimeout(timer);
    timer = setTimeout(flush, 1500);
    note.textContent = "";
    hold();
  }

  if (location.search.includes("reopen=")) {
    // A reload must then show the draft, and not this attempt again.
    history.replaceState(null, "", location.pathname + location.hash);
    offer(unsent?.code ?? other.dataset.draft ?? null, other.dataset.reopened);
  } else if (unsent) {
    area.value = unsent.code;
    changed();
  }
  const editor = (matchMedia("(pointer: coarse)").matches ? plainEditor : aceEditor)(area, changed);
  other.lastElementChild.addEventListener("click", () => {
    editor.set(offered);
    other.hidden = true;
  });
  reset.hidden = false;
  reset.addEventListener("click", () => confirm(reset.dataset.question) && editor.set(reset.dataset.starter));
  document.addEventListener("visibilitychange", flush);
  form.addEventListener("submit", flush);
  // Once the student is signed out, it is too late to save.
  document.getElementById("sign-out").addEventListener("submit", async (event) => {
    event.preventDefault();
    await flush();
    sessionStorage.clear();
    event.target.submit();
  });
  return editor;
}
