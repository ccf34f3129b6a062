// Strings become text nodes here, so nobody's words can ever be read as markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function tinted(node, user) {
  node.style.setProperty("--hue", user.bot ? 24 : (user.id * 137 + 13) % 360);
  return node;
}

export function avatar(user) {
  if (user.bot) return element("img", { className: "avatar", src: "/static/cat.svg", alt: "" });
  const initial = [...user.name][0].toUpperCase();
  return tinted(element("span", { className: "avatar", ariaHidden: "true" }, initial), user);
}

// Redraw only the items that changed: the rest keep their focus, selection and open quotes.
export function reconcile(parent, items, keyOf, draw) {
  const wanted = new Set(items.map(keyOf));
  const drawn = new Map();
  for (const node of [...parent.children]) {
    if (wanted.has(node.dataset.key)) drawn.set(node.dataset.key, node);
    else node.remove();
  }
  for (const [index, item] of items.entries()) {
    const [key, source] = [keyOf(item), JSON.stringify(item)];
    const old = drawn.get(key);
    if (old?.source === source) continue;
    const node = Object.assign(draw(item), { source });
    node.dataset.key = key;
    node.classList.toggle("new", !old);
    if (old) old.replaceWith(node);
    else parent.insertBefore(node, parent.children[index] ?? null);
  }
}
