// Holds in the browser only the drafts that have not reached the site, and sends them from any page.
// A draft has its assignment's `path`, its `text`, and the `window` and `seen` that drafts.py explains.
"use strict";

const signOut = document.getElementById("sign-out");
const owner = Number(signOut.dataset.user);
const keyOf = (draft) => `draft ${owner} ${draft.window}`;
// This window's own draft is here too, since the browser's storage may be full.
const heldHere = new Map();

function hold(draft) {
  heldHere.set(draft.window, draft);
  try {
    localStorage.setItem(keyOf(draft), JSON.stringify(draft));
  } catch {
    localStorage.removeItem(keyOf(draft));
  }
}

function forget(draft) {
  heldHere.delete(draft.window);
  localStorage.removeItem(keyOf(draft));
}

// The oldest comes first.
function unsentDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`draft ${owner} `));
  const stored = keys.map((key) => JSON.parse(localStorage.getItem(key)));
  const others = stored.filter((draft) => draft && !heldHere.has(draft.window));
  return [...others, ...heldHere.values()].sort((a, b) => a.time - b.time);
}

function hasTakenIn(seen, draft) {
  return seen[draft.window] >= draft.seen[draft.window];
}

// Returns the site's reply, which has `others` if the draft was kept. With `keepalive`, it outlasts the page.
async function sendDraft(draft, keepalive = false) {
  const body = new FormData();
  // Signing in again in another window changes the token, and the cookie has the new one.
  body.set("csrfmiddlewaretoken", cookie("judge_csrf"));
  body.set("origin", JSON.stringify({ user: owner, window: draft.window, seen: draft.seen }));
  body.set("code", draft.text);
  const headers = { Accept: "application/json" };
  const options = { method: "POST", body, headers, keepalive, redirect: "manual", signal: AbortSignal.timeout(30000) };
  const response = await fetch(`${draft.path}draft/`, options).catch(() => null);
  if (response?.type === "opaqueredirect") return { isSignedOut: true };
  const reply = (await response?.json().catch(() => null)) ?? {};
  const held = unsentDrafts().find((each) => each.window === draft.window);
  if (reply.others && held && hasTakenIn(draft.seen, held)) forget(draft);
  return reply;
}

// Returns the drafts that the site has for this page, as far as its replies tell.
async function sendUnsent(drafts) {
  let found = [];
  for (const draft of drafts) {
    const { others } = await sendDraft(draft);
    if (draft.path === location.pathname) found = [...(others ?? found), draft];
  }
  return found;
}

// Once the student is signed out it is too late to save, and the next person must not find a draft.
signOut.addEventListener("submit", async (event) => {
  if (!unsentDrafts().length) return;
  event.preventDefault();
  await sendUnsent(unsentDrafts());
  if (unsentDrafts().length && !confirm(signOut.dataset.unsent)) return;
  unsentDrafts().forEach(forget);
  signOut.submit();
});

const leftOver = unsentDrafts();
const leftOverSent = sendUnsent(leftOver);
