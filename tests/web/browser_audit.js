// Lists what makes a page hard to use: faint text, a sideways scroll, a control with no name.
() => {
  const faults = new Set();
  const channels = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
  const over = (top, under) => under.map((value, at) => top[at] * top[3] + value * (1 - top[3]));
  const behind = (node) =>
    node ? over(channels(getComputedStyle(node).backgroundColor), behind(node.parentElement)) : [255, 255, 255];
  const linear = (value) => (value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  for (const node of document.querySelectorAll("body *")) {
    if (!node.checkVisibility({ opacityProperty: true, visibilityProperty: true }) || node.disabled) continue;
    if ([...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())) {
      const ground = behind(node);
      const ratio = light(over(channels(getComputedStyle(node).color), ground)) / light(ground);
      if (ratio < 4.5 && ratio > 1 / 4.5) faults.add(`faint: ${node.tagName} ${node.className}`);
    }
    if (node.matches("input, select, textarea, button, a[href]")) {
      const name = node.ariaLabel || node.labels?.length || (node.matches("a, button") && node.textContent.trim());
      if (!name) faults.add(`unnamed: ${node.outerHTML}`);
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add("too wide");
  if (document.querySelector("mark#injected")) faults.add("a user's text became HTML");
  return [...faults];
}
