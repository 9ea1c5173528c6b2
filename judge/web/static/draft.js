// Keeps the editor's draft on the site, so it follows the student, and offers a draft that it would replace.
"use strict";

// A browser finishes a request of up to 64 KB after its page is gone.
const outlastsPage = (draft) => new Blob([draft.text.replaceAll("\n", "\r\n")]).size < 55000;

function startEditor(form) {
  const area = form.elements.code;
  const saved = document.getElementById("saved");
  const notKept = document.getElementById("not-kept");
  const other = document.getElementById("other");
  const takeOther = document.getElementById("take-other");
  const keepOwn = document.getElementById("keep-own");
  const reset = document.getElementById("reset");
  const ownWindow = Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
  const onSite = JSON.parse(form.dataset.drafts);
  const seen = { [ownWindow]: 0 };
  let timer = null;
  let hasFailed = false;
  // The drafts that the student must choose between, and the one that an earlier attempt has displaced.
  let rivals = [];
  let displaced = null;

  const unsent = () => heldHere.get(ownWindow);

  function takeIn(draft) {
    for (const [name, edits] of Object.entries(draft.seen)) seen[name] = Math.max(seen[name] ?? 0, edits);
  }

  function offer(drafts) {
    const unseen = [displaced, ...drafts].filter((draft) => draft && !hasTakenIn(seen, draft));
    unseen.filter((draft) => draft.text === area.value).forEach(takeIn);
    rivals = unseen.filter((draft) => draft.text !== area.value);
    other.hidden = !rivals.length;
    other.querySelector("p").textContent = rivals[0] === displaced ? other.dataset.reopened : other.dataset.rival;
    other.querySelector("pre").textContent = rivals[0]?.text;
  }

  function settle(wantsOther) {
    takeIn(rivals[0]);
    if (wantsOther) editor.set(rivals[0].text);
    else changed();
    offer(rivals);
    save();
  }

  async function save(isLeaving = false) {
    clearTimeout(timer);
    const draft = unsent();
    if (!draft) return;
    const reply = await sendDraft(draft, isLeaving && outlastsPage(draft));
    // A later edit has its own request, whose reply says more.
    if (draft.seen[ownWindow] !== seen[ownWindow]) return;
    hasFailed = Boolean(unsent());
    saved.textContent = hasFailed ? form.dataset.unsaved : form.dataset.saved;
    notKept.textContent = reply.isSignedOut ? form.dataset.signedOut : reply.detail;
    notKept.hidden = !notKept.textContent;
    if (reply.others) offer(reply.others);
    clearTimeout(timer);
    if (hasFailed) timer = setTimeout(save, 15000);
  }

  function changed() {
    if (rivals.includes(displaced) && !seen[ownWindow]) {
      hold(displaced);
      sendDraft(displaced);
    }
    seen[ownWindow] += 1;
    hold({ path: location.pathname, text: area.value, window: ownWindow, seen: { ...seen }, time: Date.now() });
    saved.textContent = "";
    clearTimeout(timer);
    timer = setTimeout(save, 1500);
  }

  // The page opens with the site's draft, or with one that went on from it and did not get there.
  const goesOnFromSite = (draft) => !onSite[0] || hasTakenIn(draft.seen, onSite[0]);
  const left = leftOver.findLast((draft) => draft.path === location.pathname && goesOnFromSite(draft));
  const first = left ?? onSite[0];
  if (first) takeIn(first);
  if (other.dataset.reopened) {
    // A reload must then show the draft, and not this attempt again.
    history.replaceState(null, "", location.pathname + location.hash);
    // As the work of a window of its own, the draft is kept beside the one that replaces it.
    const name = `${ownWindow}d`;
    if (first) displaced = { path: location.pathname, text: first.text, window: name, seen: { [name]: 1 }, time: 0 };
  } else if (left) {
    area.value = left.text;
  }
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  const editor = isTouchScreen ? plainEditor(area, changed) : aceEditor(area, changed);
  offer(onSite);
  leftOverSent.then((found) => {
    if (!found.length || seen[ownWindow]) return;
    offer([...found, ...rivals]);
    if (left && !other.dataset.reopened) {
      const isUnsent = unsentDrafts().some((draft) => draft.window === left.window);
      if (isUnsent) changed();
      else saved.textContent = form.dataset.saved;
    }
  });

  takeOther.addEventListener("click", () => settle(true));
  keepOwn.addEventListener("click", () => settle(false));
  reset.hidden = false;
  reset.addEventListener("click", () => confirm(reset.dataset.question) && editor.set(reset.dataset.starter));
  form.addEventListener("submit", () => save());
  addEventListener("online", () => save());
  document.addEventListener("visibilitychange", () => save(document.hidden));
  // This browser keeps the draft in any case, but the student may never come back to this browser.
  addEventListener("beforeunload", (event) => {
    if (!unsent() || (!hasFailed && navigator.onLine && outlastsPage(unsent()))) return;
    save();
    event.preventDefault();
  });
  return { ...editor, save, hasUnsentEdits: Boolean(left) && left.text !== onSite[0]?.text };
}
