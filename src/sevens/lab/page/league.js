// Draws the frames that Python recorded. Names go in as text, never as markup.
const byId = (id) => document.getElementById(id);
const { target, pack, replays } = JSON.parse(byId("data").textContent);
const [choice, step] = [byId("choice"), byId("step")];
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function seat(frame, index, name, ...children) {
  const className = index === frame.seat ? "seat moving" : "seat";
  return make("div", className, make("bdi", "", name), ...children);
}

function diceBoard(frame, names) {
  const seats = names.map((name, index) => {
    const atStake = index === frame.seat ? frame.turn : 0;
    const parts = [make("i", "banked"), make("i", "at-stake")];
    parts[0].style.width = `${(100 * frame.scores[index]) / target}%`;
    parts[1].style.width = `${(100 * atStake) / target}%`;
    const score = make("b", "", frame.scores[index], make("small", "", atStake ? ` +${atStake}` : ""));
    return seat(frame, index, name, make("div", "track", ...parts), score);
  });
  const dice = frame.faces.map((face) => {
    const cells = Array.from({ length: 9 }, (_, at) => make("i", PIPS[face].includes(at) ? "pip" : ""));
    return make("div", "die", ...cells);
  });
  return [...seats, make("div", "dice", ...dice)];
}

function cardBoard(frame, names) {
  const card = (label, at) =>
    make("span", `card${/[♥♦]/.test(label) ? " red" : ""}${at === frame.card ? " last" : ""}`, label);
  const seats = names.map((name, index) => {
    const held = pack.flatMap((label, at) => (frame.places[at] === `${index}` ? [card(label, at)] : []));
    return seat(frame, index, name, make("div", "hand", ...held), make("b", "", held.length));
  });
  const down = pack.map((label, at) => (frame.places[at] === "-" ? card(label, at) : make("span", "gap")));
  return [make("div", "layout", ...down), ...seats];
}

function draw() {
  const { names, frames } = replays[choice.selectedIndex];
  const frame = frames[step.valueAsNumber];
  byId("board").replaceChildren(...(frame.places ? cardBoard : diceBoard)(frame, names));
  byId("caption").textContent = frame.text;
  byId("back").setAttribute("aria-disabled", step.value === step.min);
  byId("next").setAttribute("aria-disabled", step.value === step.max);
}

function open(number) {
  choice.selectedIndex = number;
  step.max = replays[number].frames.length - 1;
  step.value = 0;
  draw();
}

function move(by) {
  step.valueAsNumber += by;
  draw();
}

function showSection() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.setAttribute("aria-current", link === current);
    byId(link.hash.slice(1)).classList.toggle("away", link !== current);
  }
  scrollTo(0, 0);
}

addEventListener("hashchange", showSection);
showSection();

if (replays.length) {
  byId("no-games").remove();
  byId("player").hidden = false;
  choice.append(...replays.map(({ title }) => new Option(title)));
  choice.onchange = () => open(choice.selectedIndex);
  step.oninput = draw;
  byId("back").onclick = () => move(-1);
  byId("next").onclick = () => move(1);
  for (const button of document.querySelectorAll("[data-game]")) {
    button.onclick = () => {
      open(Number(button.dataset.game));
      location.hash = "#games";
      showSection();
      byId("next").focus({ preventScroll: true });
    };
  }
  addEventListener("keydown", (event) => {
    if (location.hash !== "#games" || !KEYS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(KEYS[event.key]);
  });
  open(0);
}
