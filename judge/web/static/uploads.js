// Gathers the files that a student chooses or drops, each with its path in its folder.
"use strict";

// Data files and a virtual environment are no part of a submission, and would only be too large.
const isOwnFolder = (name) => !name.startsWith(".") && name !== "site-packages";
const isCode = (path) => /\.(py|ipynb|zip)$/i.test(path) && path.split("/").slice(1, -1).every(isOwnFolder);

async function codeUnder(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (!isCode(path)) return [];
    return [{ path, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) }];
  }
  const reader = entry.createReader();
  const found = [];
  // A reader gives a long folder in parts.
  while (true) {
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!part.length) return found;
    for (const inner of part) {
      if (isOwnFolder(inner.name)) found.push(...(await codeUnder(inner)));
    }
  }
}

function watchUploads(form, onChoice) {
  const named = (file) => ({ path: file.webkitRelativePath || file.name, file });
  form.querySelector(".folder").hidden = matchMedia("(pointer: coarse)").matches;
  each("#choose input", (input) =>
    input.addEventListener("change", () => {
      const files = [...input.files].map(named).filter(({ path }) => !input.webkitdirectory || isCode(path));
      if (input.files.length) onChoice(files);
      input.value = "";
    }),
  );
  for (const name of ["dragover", "dragleave", "drop"]) {
    form.addEventListener(name, async (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      form.classList.toggle("dropping", name === "dragover");
      if (name !== "drop") return;
      const found = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? codeUnder(entry) : named(item.getAsFile());
      });
      onChoice((await Promise.all(found)).flat());
    }, true);
  }
}
