// Steps through the pictures that Python drew. Names go in as text, never as markup.
const byId = (id) => document.getElementById(id);
const replays = JSON.parse(byId("data").textContent);
const choice = byId("choice");
const step = byId("step");
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
let frames = [];

function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function draw() {
  const [caption, picture] = frames[step.valueAsNumber];
  byId("picture").src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  byId("picture").alt = `The table. ${picture.match(/aria-label="([^"]*)"/)[1]}`;
  byId("caption").textContent = caption;
  byId("back").setAttribute("aria-disabled", step.value === step.min);
  byId("next").setAttribute("aria-disabled", step.value === step.max);
}

async function open(number) {
  choice.selectedIndex = number;
  const unpacked = await unpack(replays[number].frames);
  if (choice.selectedIndex !== number) return; // Another game was chosen meanwhile.
  frames = unpacked;
  step.max = frames.length - 1;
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
    button.onclick = async () => {
      await open(Number(button.dataset.game));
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
