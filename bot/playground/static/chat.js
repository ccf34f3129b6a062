// One of the two chats on the page.
import { Composer } from "./composer.js";
import { avatar, element, reconcile, tinted } from "./dom.js";
import { formatted } from "./text.js";

export const IS_IPHONE = navigator.userAgent.includes("iPhone");
const TOAST_MS = IS_IPHONE ? 1000 : 3000;
const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });

export class Chat {
  #suffix = "";
  #toastTimer;

  constructor(name, send) {
    this.name = name;
    this.send = send;
    this.root = document.getElementById(name);
    this.scroll = this.root.querySelector(".scroll");
    this.list = this.root.querySelector(".messages");
    this.composer = new Composer(this.root.querySelector("footer"), this);
    for (const shortcut of this.root.querySelectorAll("[data-command]")) {
      shortcut.onclick = () => this.command(shortcut.dataset.command);
    }
  }

  say(text) {
    this.send({ do: "say", chat: this.name, text });
    this.scroll.scrollTop = 0;
  }

  command(name) {
    this.say(`/${name}${this.#suffix}`);
  }

  open(url) {
    this.send({ do: "open", url });
  }

  draw(state) {
    const chat = state[this.name];
    this.#suffix = this.name === "group" ? `@${state.bot.username}` : "";
    this.composer.commands = chat.commands;
    this.root.querySelector("h2").textContent = chat.title ?? state.bot.name;
    const newest = this.list.lastElementChild;
    const sawNewest = -this.scroll.scrollTop <= newest?.offsetHeight;
    reconcile(
      this.list,
      chat.messages.map((message) => ({ ...message, mine: message.sender.id === state.me })),
      (message) => `${chat.id}/${message.id}`,
      (message) => this.#message(message),
    );
    // A new message is followed, unless the reader has gone back into the history.
    const hasNews = this.list.lastElementChild?.dataset.key !== newest?.dataset.key;
    if (hasNews && sawNewest) this.scroll.scrollTop = 0;
  }

  toast(text) {
    const toast = this.root.querySelector(".toast");
    toast.textContent = text;
    toast.classList.add("shown");
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.hideToast(), TOAST_MS);
  }

  hideToast() {
    this.root.querySelector(".toast").classList.remove("shown");
  }

  answered(data) {
    for (const button of this.root.querySelectorAll("[aria-busy]")) {
      if (button.value === data) button.ariaBusy = null;
    }
  }

  #message(message) {
    if (message.joined.length) {
      const news = `${message.joined.join(", ")} ${this.root.dataset.joined}`;
      return element("p", { className: "service" }, news);
    }
    const time = element("time", {}, clock.format(message.date * 1000));
    const text = formatted(message.text, message.entities, this);
    const mark = message.ephemeral && element("span", { className: "only-you" }, this.root.dataset.onlyYou);
    const bubble = element(
      "div",
      { className: "bubble" },
      tinted(element("p", { className: "sender" }, mark, message.sender.name), message.sender),
      message.photo && photo(message.photo),
      element("div", { className: "text" }, ...text, time),
    );
    const rows = message.keyboard.map((row) =>
      element("div", { className: "row" }, ...row.map((key) => this.#button(message, key))),
    );
    const keyboard = rows.length && element("div", { className: "keyboard" }, ...rows);
    return element(
      "article",
      { className: message.mine ? "message mine" : "message" },
      avatar(message.sender),
      element("div", { className: "body" }, bubble, keyboard),
    );
  }

  #button(message, { text, callback_data: data, url, style }) {
    const button = element("button", { className: style ?? "", title: text }, text);
    if (url) {
      button.classList.add("link");
      button.onclick = () => this.open(url);
    } else {
      button.value = data;
      button.onclick = () => {
        button.ariaBusy = "true";
        this.send({ do: "press", chat: this.name, message: message.id, data });
      };
    }
    return button;
  }
}

function photo({ id, width, height }) {
  const src = `/photos/${id}`;
  const onclick = () => {
    const zoom = document.getElementById("zoom");
    zoom.querySelector("img").src = src;
    zoom.showModal();
  };
  return element("img", { className: "photo", src, width, height, alt: "", onclick });
}
