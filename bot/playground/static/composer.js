// The box for writing, which suggests the bot's commands.
import { element } from "./dom.js";

export class Composer {
  commands = {};
  #chosen = 0;

  constructor(footer, actions) {
    this.actions = actions;
    this.input = footer.querySelector("input");
    this.list = footer.querySelector(".suggestions");
    this.input.oninput = () => this.#suggest(this.input.value);
    this.input.onkeydown = (event) => this.#onKey(event);
    footer.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) actions.say(this.input.value);
      this.#clear();
    };
    footer.querySelector(".menu").onclick = () => this.#suggest(this.list.hidden ? "/" : "");
    document.addEventListener("click", (event) => {
      if (!event.target.closest(".menu, input")) this.#suggest("");
    });
  }

  #clear() {
    this.input.value = "";
    this.#suggest("");
  }

  #suggest(typed) {
    const matches = Object.entries(this.commands).filter(
      ([name]) => typed && `/${name}`.startsWith(typed.toLowerCase()),
    );
    this.list.replaceChildren(...matches.map((match) => this.#suggestion(...match)));
    this.list.hidden = !matches.length;
    const exact = matches.findIndex(([name]) => `/${name}` === typed.toLowerCase());
    this.#choose(Math.max(exact, 0));
  }

  #suggestion(name, description) {
    const onclick = () => {
      this.actions.command(name);
      this.#clear();
    };
    const parts = [element("b", {}, `/${name}`), element("span", {}, description)];
    return element("button", { onclick }, ...parts);
  }

  #choose(index) {
    const options = [...this.list.children];
    this.#chosen = (index + options.length) % options.length;
    options.forEach((option, n) => option.classList.toggle("chosen", n === this.#chosen));
    options[this.#chosen]?.scrollIntoView({ block: "nearest" });
  }

  #onKey(event) {
    const handle = {
      ArrowDown: () => this.#choose(this.#chosen + 1),
      ArrowUp: () => this.#choose(this.#chosen - 1),
      Enter: () => this.list.children[this.#chosen].click(),
      Escape: () => this.#suggest(""),
    }[event.key];
    if (handle && !this.list.hidden) {
      event.preventDefault();
      handle();
    }
  }
}
