// A message's text with its entities. Their offsets are UTF-16, like JavaScript's own.
import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
// A t.me link or a command.
const TAPPABLE = /((?:https:\/\/)?t\.me\/[\w?=-]+|(?<![\p{L}\p{N}_/])\/[a-z0-9_]+(?:@\w+)?)/iu;

export function formatted(text, entities, actions) {
  const queue = [...entities];

  function slice(start, end) {
    const nodes = [];
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const stop = entity.offset + entity.length;
      nodes.push(...withLinks(text.slice(start, entity.offset), actions));
      nodes.push(wrap(entity, slice(entity.offset, stop), actions));
      start = stop;
    }
    return [...nodes, ...withLinks(text.slice(start, end), actions)];
  }

  return slice(0, text.length);
}

function withLinks(text, actions) {
  const tap = (part) => (part.startsWith("/") ? actions.say(part) : actions.open(part));
  return text
    .split(TAPPABLE)
    .map((part, n) => (n % 2 ? element("a", { onclick: () => tap(part) }, part) : part));
}

function wrap(entity, children, actions) {
  const toggling = (className) => ({
    className,
    onclick: (event) => event.currentTarget.classList.toggle(className),
  });
  switch (entity.type) {
    case "text_link":
      if (entity.url.startsWith("tg://user")) return element("a", {}, ...children);
      return element("a", { onclick: () => actions.open(entity.url) }, ...children);
    case "expandable_blockquote":
      return element("blockquote", toggling("folded"), ...children);
    case "spoiler":
      return element("span", toggling("spoiler"), ...children);
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}
