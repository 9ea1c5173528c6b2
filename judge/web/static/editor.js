// Turns the text area into a code editor, and keeps its draft.
"use strict";

// A touch screen keeps the text area, which its keyboard and selection handles work best with.
function plainEditor(area, onChange) {
  area.addEventListener("input", onChange);
  area.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    const line = area.value.slice(0, area.selectionStart).split("\n").pop();
    event.preventDefault();
    const indent = line.match(/^\s*/)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
    area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
    onChange();
  });
  return {
    set(text) {
      area.value = text;
      onChange();
    },
    goTo(line) {
      const lines = area.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      area.focus();
      area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
      area.scrollTop = ((line - 4) * area.scrollHeight) / lines.length;
    },
  };
}

function aceEditor(area, onChange) {
  const box = document.createElement("div");
  area.after(box);
  area.hidden = true;
  ace.config.set("basePath", "/static/django_ace/ace");
  const editor = ace.edit(box, {
    value: area.value,
    mode: "ace/mode/python",
    newLineMode: "unix",
    showPrintMargin: false,
    useWorker: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: area.dataset.label,
  });
  editor.renderer.setScrollMargin(8, 8);
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => editor.setTheme(`ace/theme/${dark.matches ? "github_dark" : "github_light_default"}`);
  dark.addEventListener("change", paint);
  paint();
  editor.on("change", () => {
    area.value = editor.getValue();
    onChange();
  });
  return {
    set: (text) => editor.setValue(text, -1),
    goTo(line) {
      box.scrollIntoView({ block: "nearest" });
      editor.gotoLine(line, 0);
      editor.selection.selectLineEnd();
      editor.focus();
    },
  };
}

// The draft is on the server, so it follows the student and stays on no shared computer.
// The tab holds only what has not reached the server yet.
function startEditor(form) {
  const area = form.elements.code;
  const note = document.getElementById("saved");
  const key = `draft ${form.dataset.user} ${location.pathname}`;
  let timer = null;

  async function save() {
    clearTimeout(timer);
    timer = null;
    const code = area.value;
    const body = new URLSearchParams({ code, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
    const keepalive = body.toString().length < 60000;
    const response = await fetch("draft/", { method: "POST", body, keepalive, redirect: "manual" }).catch(() => null);
    if (code !== area.value) return;
    note.textContent = response?.ok ? form.dataset.saved : form.dataset.unsaved;
    if (response?.ok) sessionStorage.removeItem(key);
    else timer ??= setTimeout(save, 15000);
  }

  function changed() {
    clearTimeout(timer);
    timer = setTimeout(save, 1500);
    note.textContent = "";
    sessionStorage.setItem(key, area.value);
  }

  const unsent = sessionStorage.getItem(key);
  if (location.search.includes("reopen=")) {
    // A reload must then show the draft, and not this attempt again.
    history.replaceState(null, "", location.pathname + location.hash);
  } else if (unsent !== null) {
    area.value = unsent;
    changed();
  }
  document.addEventListener("visibilitychange", () => timer && save());
  const editor = (matchMedia("(pointer: coarse)").matches ? plainEditor : aceEditor)(area, changed);
  const reset = document.getElementById("reset");
  reset.hidden = false;
  reset.addEventListener("click", () => confirm(`${reset.textContent}?`) && editor.set(reset.dataset.starter));
  return editor;
}
