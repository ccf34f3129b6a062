// The connection to the playground, the choice of person, and the dialogs.
import { Chat, IS_IPHONE } from "./chat.js";
import { avatar, element, reconcile } from "./dom.js";

const RECONNECT_MS = 1000;
const byId = (id) => document.getElementById(id);
const chats = { group: new Chat("group", send), private: new Chat("private", send) };
const lastRead = new Map();
let socket;
let state;
let isPointerDown = false;

function send(action) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(action));
}

function become(person) {
  send({ do: "become", person });
}

// How many private messages have rung, or how many of the group's mention this person, unseen.
function unread(person, chat) {
  const [marks, key] = [person.marks[chat], `${person.id}/${chat}`];
  const watching = person.id === state.me && byId(chat).checkVisibility();
  if (watching || !lastRead.has(key)) lastRead.set(key, Math.max(0, ...marks));
  return marks.filter((id) => id > lastRead.get(key)).length;
}

function personChip(person) {
  return element(
    "button",
    { className: "chip", ariaPressed: String(person.me), onclick: () => become(person.id) },
    avatar(person),
    element("span", { className: "name" }, person.name),
    element("span", { className: "badge" }, person.unread),
    element("span", { className: "badge mention" }, person.isMentioned && "@"),
  );
}

function linkReceiver(person, url) {
  const onclick = () => {
    become(person.id);
    send({ do: "open", url });
  };
  return element("button", { className: "chip", onclick }, avatar(person), person.name);
}

function draw() {
  if (!state || isPointerDown) return;
  const people = state.people.map((person) => ({
    id: person.id,
    name: person.name,
    me: person.id === state.me,
    unread: unread(person, "private"),
    isMentioned: unread(person, "group") > 0,
  }));
  const me = people.find((person) => person.me);
  reconcile(byId("people"), people, (person) => String(person.id), personChip);
  byId("my-name").textContent = me.name;
  byId("unread").textContent = me.unread || "";
  byId("mentioned").textContent = me.isMentioned ? "@" : "";
  byId("description").textContent = state.description;
  byId("start").hidden = byId("description").hidden = state.private.started;
  for (const chat of Object.values(chats)) chat.draw(state);
}

function show(chat) {
  document.body.dataset.showing = chat;
  draw();
}

const handlers = {
  state(news) {
    if (news.me !== state?.me) for (const chat of Object.values(chats)) chat.hideToast();
    state = news;
    sessionStorage.person = state.me;
    draw();
  },
  popup({ chat, text, alert }) {
    if (!alert) return chats[chat].toast(text);
    byId("alert").querySelector("p").textContent = text;
    byId("alert").showModal();
  },
  answered: ({ chat, data }) => chats[chat].answered(data),
  show: ({ chat }) => show(chat),
  share({ url }) {
    const friends = state.people.filter((person) => person.id !== state.me);
    byId("friends").replaceChildren(...friends.map((friend) => linkReceiver(friend, url)));
    byId("share").showModal();
  },
};

function connect() {
  socket = new WebSocket(`ws://${location.host}/live${location.search}`);
  socket.onopen = () => {
    // The playground may have been restarted, with new chats under the old numbers.
    if (state) return location.reload();
    byId("offline").hidden = true;
    if (sessionStorage.person) become(Number(sessionStorage.person));
  };
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    handlers[news.kind](news);
  };
  socket.onclose = () => {
    byId("offline").hidden = false;
    setTimeout(connect, RECONNECT_MS);
  };
}

// A button that is redrawn between a finger's landing and its lifting would lose the click.
document.onpointerdown = ({ button }) => {
  isPointerDown = button === 0;
};
document.onpointerup = document.onpointercancel = () => {
  isPointerDown = false;
  setTimeout(draw);
};
for (const tab of document.querySelectorAll("[data-show]")) {
  tab.onclick = () => show(tab.dataset.show);
}
document.documentElement.classList.toggle("iphone", IS_IPHONE);
byId("start").onclick = () => send({ do: "start" });
byId("connect").onclick = () => byId("guide").showModal();
byId("zoom").onclick = () => byId("zoom").close();
byId("invite").onclick = () => byId("newcomer").showModal();
byId("newcomer").onsubmit = ({ target: form, submitter }) => {
  if (submitter.value === "add") send({ do: "invite", name: form.querySelector("input").value });
  form.reset();
};
connect();
