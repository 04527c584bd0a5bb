// Hovering over a name, or holding a finger on it, shows who they were at that point in the story.
(() => {
  const HOVER = 300; // milliseconds
  const HOLD = 450;
  const card = Object.assign(document.createElement("div"), { className: "name-card", hidden: true, role: "tooltip" });
  let cards = null;
  let wanted = null;
  let timer = 0;
  let isHeld = false;

  function part(tag, textContent) {
    return Object.assign(document.createElement(tag), { textContent });
  }

  // A recap, which is in no event, knows the whole evening.
  function isStillToCome(id) {
    const [here, turn] = [wanted.closest(".event"), document.getElementById(id)];
    return here && turn && here.compareDocumentPosition(turn) === Node.DOCUMENT_POSITION_FOLLOWING;
  }

  function show() {
    const about = wanted && cards[wanted.getAttribute("href").split("#")[0]];
    if (!about) return;
    const event = wanted.closest(".event, .chapter")?.querySelector(".mark")?.href ?? location.pathname;
    const session = Number(event.match(/session-(\d+)\.html/)?.[1] ?? Infinity);
    const then = { name: wanted.textContent };
    for (const [number, field, value, id] of about.turns) {
      if (number < session || (number === session && !isStillToCome(id))) then[field] = value;
    }
    const standing = [about.kind, then.status, then.condition !== "able" && then.condition].filter(Boolean).join(" · ");
    card.replaceChildren(part("b", then.name), part("i", standing), part("span", about.blurb));
    if (about.picture) card.prepend(Object.assign(new Image(), { src: about.picture, alt: "" }));
    card.hidden = false;
    const [name] = wanted.getClientRects();
    const left = Math.max(8, Math.min(name.left, document.documentElement.clientWidth - card.offsetWidth - 8));
    const top = name.top > card.offsetHeight + 16 ? name.top - card.offsetHeight - 8 : name.bottom + 8;
    Object.assign(card.style, { left: `${left + scrollX}px`, top: `${top + scrollY}px` });
  }

  function ask(link, delay) {
    hide();
    if (!link) return;
    if (!cards) {
      cards = {};
      window.journalSearch = { ...window.journalSearch, cards: (loaded) => (cards = loaded) };
      document.head.append(Object.assign(document.createElement("script"), { src: "search/cards.js", onload: show }));
      document.body.append(card);
    }
    timer = setTimeout(() => {
      [wanted, isHeld] = [link, delay === HOLD];
      show();
    }, delay);
  }

  function hide() {
    clearTimeout(timer);
    [wanted, isHeld, card.hidden] = [null, false, true];
  }

  const nameAt = ({ target }) => target.closest?.("a.name");
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && !card.contains(event.target) && ask(nameAt(event), HOVER));
  addEventListener("pointerdown", (event) => event.pointerType !== "mouse" && ask(nameAt(event), HOLD));
  addEventListener("focusin", (event) => event.target.matches?.(":focus-visible") && ask(nameAt(event), HOVER));
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => isHeld || hide());
  // A finger that has brought up a card neither follows the link nor opens the browser's menu.
  for (const type of ["click", "contextmenu"]) {
    addEventListener(type, (event) => isHeld && !card.hidden && event.preventDefault());
  }
})();
