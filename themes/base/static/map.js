// Panning, zooming, picking a spot and replaying the route. Without this the map is still a picture with links.
(() => {
  const part = (name) => document.getElementById(`map-${name}`);
  const view = part("view");
  const sheet = view.querySelector("svg");
  const unit = Number(sheet.dataset.unit);
  const size = { x: Number(view.dataset.width), y: Number(view.dataset.height) };
  const pins = new Map([...sheet.querySelectorAll(".pin")].map((pin) => [pin.dataset.key, pin]));
  const entries = [...document.querySelectorAll(".gazetteer li")];
  const party = sheet.querySelector(".party");
  const CLOSEST = 2.2 * unit; // pixels to a map unit
  const SLOP = 6; // pixels that a click may wander

  // The map unit in the middle of the view, and pixels to a unit.
  const camera = { x: size.x / 2, y: size.y / 2, scale: 0 };
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const fitted = () => Math.min(view.clientWidth / size.x, view.clientHeight / size.y);
  let settling = 0;
  let lastFit = 0;

  function draw() {
    const room = { x: view.clientWidth, y: view.clientHeight };
    // A map that was shown whole stays whole when the window narrows, or a scroll bar appears.
    camera.scale = camera.scale === lastFit ? fitted() : clamp(camera.scale, fitted(), CLOSEST);
    lastFit = fitted();
    for (const axis of "xy") {
      const reach = Math.min(room[axis] / camera.scale, size[axis]) / 2;
      camera[axis] = clamp(camera[axis], reach, size[axis] - reach);
    }
    const [left, top] = ["x", "y"].map((axis) => room[axis] / 2 - camera[axis] * camera.scale);
    sheet.style.transform = `translate(${left}px, ${top}px) scale(${(camera.scale * size.x) / room.x})`;
  }

  // While it moves, the browser slides a picture of the sheet. At rest it inks it sharply again.
  function move() {
    view.classList.add("moving");
    clearTimeout(settling);
    settling = setTimeout(() => view.classList.remove("moving"), 200);
    draw();
  }

  function under({ clientX, clientY }) {
    const box = sheet.getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * size.x, y: ((clientY - box.top) / box.height) * size.y };
  }

  function zoom(factor, fixed = { ...camera }) {
    const scale = clamp(camera.scale * factor, fitted(), CLOSEST);
    for (const axis of "xy") camera[axis] = fixed[axis] + ((camera[axis] - fixed[axis]) * camera.scale) / scale;
    camera.scale = scale;
    move();
  }

  function pan(right, down) {
    camera.x += right / camera.scale;
    camera.y += down / camera.scale;
    move();
  }

  function lookAt(element, scale = camera.scale) {
    const box = element.getBoundingClientRect();
    Object.assign(camera, under({ clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 }), { scale });
    draw();
  }

  const spelled = (spot) => ["x", "y"].map((axis) => Number(clamp(spot[axis], 0, size[axis]).toFixed(1))).join(",");
  const cross = document.createElementNS(sheet.namespaceURI, "path");
  cross.classList.add("map-spot");
  let picked = null;

  function pick(spot) {
    picked = { ...spot };
    const [x, y] = spelled(spot).split(",");
    cross.setAttribute("d", `M${x * unit - 20} ${y * unit - 20}l40 40m0-40l-40 40`);
    sheet.append(cross);
    part("command").textContent = `journal place "NAME" --at ${x},${y}`;
    part("hint").hidden = true;
    Object.assign(part("copy"), { hidden: false, textContent: "Copy" });
  }

  async function copy() {
    getSelection().selectAllChildren(part("command"));
    try {
      await navigator.clipboard.writeText(part("command").textContent);
      part("copy").textContent = "Copied";
    } catch {
      part("copy").textContent = "Selected"; // Plain http has no clipboard.
    }
  }

  function followPointers() {
    const down = new Map();
    let wandered = 0;
    const grip = () => {
      const [one, other = one] = down.values();
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, span };
    };
    view.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      wandered = down.size ? Infinity : 0;
      down.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => {
      if (!down.has(event.pointerId)) return;
      const before = grip();
      down.set(event.pointerId, event);
      const after = grip();
      wandered += Math.hypot(after.clientX - before.clientX, after.clientY - before.clientY);
      pan(before.clientX - after.clientX, before.clientY - after.clientY);
      if (before.span && after.span) zoom(after.span / before.span, under(after));
    });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => down.delete(event.pointerId));
    view.addEventListener("pointermove", (event) => (part("pointer").textContent = spelled(under(event))));
    view.addEventListener("pointerleave", () => (part("pointer").textContent = ""));
    view.addEventListener("dragstart", (event) => event.preventDefault());
    view.addEventListener("click", (event) => {
      if (event.detail && wandered > SLOP) event.preventDefault();
      else if (!event.target.closest("a")) pick(under(event));
    });
    view.addEventListener("wheel", (event) => {
      if (event.deltaY > 0 && camera.scale <= fitted()) return; // All of it shows, so the page scrolls.
      event.preventDefault();
      zoom(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -200, 200) / (event.ctrlKey ? 100 : 400)), under(event));
    }, { passive: false });
  }

  function followKeys() {
    const keys = {
      ArrowLeft: () => pan(-70, 0),
      ArrowRight: () => pan(70, 0),
      ArrowUp: () => pan(0, -70),
      ArrowDown: () => pan(0, 70),
      "+": () => zoom(1.4),
      "=": () => zoom(1.4),
      "-": () => zoom(1 / 1.4),
      0: () => zoom(0),
      Enter: () => pick(camera),
    };
    view.addEventListener("keydown", (event) => {
      const isLink = event.key === "Enter" && event.target !== view;
      if (!keys[event.key] || isLink || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      keys[event.key]();
    });
    for (const pin of pins.values()) pin.onfocus = () => pin.matches(":focus-visible") && lookAt(pin);
  }

  function light(key) {
    for (const element of [...pins.values(), ...entries]) element.classList.toggle("lit", element.dataset.key === key);
  }

  function replay(slider) {
    const stops = slider.dataset.stops.split(" ").map((stop) => stop.split(",").map(Number));
    const now = party?.getAttribute("transform");
    const stays = JSON.parse(slider.dataset.stays ?? "[]");
    const notes = [...document.querySelectorAll(".gazetteer [data-past]")].map((note) => [note, note.textContent]);
    slider.addEventListener("input", () => {
      const session = Number(slider.value);
      const isNow = slider.value === slider.max;
      const when = slider.value === slider.min ? "At the start" : `Session ${session}`;
      part("when").textContent = when;
      slider.setAttribute("aria-valuetext", when);
      for (const leg of sheet.querySelectorAll(".leg")) leg.classList.toggle("later", leg.dataset.session > session);
      for (const found of document.querySelectorAll("[data-discovered]")) {
        found.classList.toggle(found.matches(".pin") ? "undiscovered" : "later", found.dataset.discovered > session);
      }
      const [, stay] = stays.filter(([number]) => number <= session).pop() ?? [];
      for (const [note, present] of notes) {
        note.textContent = isNow ? present : note.parentNode.dataset.key === stay ? "the party is here" : note.dataset.past;
      }
      const [, x, y] = stops.filter(([number]) => number <= session).pop() ?? [];
      party?.classList.toggle("later", x === undefined);
      for (const apart of sheet.querySelectorAll(".party ~ .party, .party text")) apart.classList.toggle("later", !isNow);
      if (x === undefined) return;
      party?.setAttribute("transform", isNow ? now : `translate(${x * unit} ${y * unit})${y < 1.1 ? " rotate(180)" : ""}`);
      Object.assign(camera, { x, y });
      move();
    });
    part("replay").hidden = false;
  }

  view.classList.add("live");
  view.tabIndex = 0;
  view.setAttribute("role", "group");
  view.setAttribute("aria-label", "The map. Arrow keys pan, plus and minus zoom, and Enter picks the middle.");
  part("tools").hidden = part("pick").hidden = false;
  for (const button of part("tools").querySelectorAll("button")) button.onclick = () => zoom(Number(button.dataset.zoom));
  for (const entry of entries) entry.onpointerenter = () => light(entry.dataset.key);
  part("copy").onclick = copy;
  followPointers();
  followKeys();
  if (part("session")) replay(part("session"));
  new ResizeObserver(draw).observe(view);
  draw();

  // `journal serve` reloads the page when the story moves on. Whoever was at the latest session stays at the latest.
  let hasReturned = false;
  function kept() {
    const slider = part("session");
    return { camera, picked, session: slider?.value === slider?.max ? null : slider.value };
  }

  function restore(map) {
    if (!map) return;
    hasReturned = true;
    if (map.session && part("session")) Object.assign(part("session"), { value: map.session }).dispatchEvent(new Event("input"));
    if (map.picked) pick(map.picked);
    Object.assign(camera, map.camera);
    draw();
  }

  addEventListener("journal:leaving", ({ detail }) => (detail.map = kept()));
  addEventListener("journal:returned", ({ detail }) => restore(detail.map));
  // So does going to a place and coming back.
  addEventListener("click", ({ target }) => target.closest("a") && history.replaceState({ map: kept() }, ""));

  const wanted = entries.find((entry) => `#${entry.id}` === location.hash)?.dataset.key;
  if (history.state?.map) {
    restore(history.state.map);
  } else if (pins.has(wanted)) {
    light(wanted);
    lookAt(pins.get(wanted), Math.max(fitted() * 2, 45));
    addEventListener("load", () => hasReturned || setTimeout(() => scrollTo(0, 0)));
  } else if (fitted() < 20) {
    // On a phone the whole sheet is too small to read, so it starts on the party.
    lookAt(party ?? sheet, Math.max(view.clientHeight / size.y, 36));
  }
})();
