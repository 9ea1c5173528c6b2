// The pages that a platform opens: leave its frame, or hand back to it.
"use strict";

const link = document.getElementById("open");
// A browser may keep cookies from a frame, and opens a window only on a click.
if (link && window.top === window) location.replace(link.href);
// The platform honours the link once.
link?.addEventListener("click", () =>
  setTimeout(() => {
    document.getElementById("offer").hidden = true;
    document.getElementById("opened").hidden = false;
  }),
);

// A click while the platform is slow to answer would add the links twice.
const back = document.getElementById("return");
back?.querySelector("button").setAttribute("disabled", "");
back?.submit();

const done = document.getElementById("close");
done?.addEventListener("click", () =>
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*"),
);
if (done?.hasAttribute("data-at-once")) done.click();
