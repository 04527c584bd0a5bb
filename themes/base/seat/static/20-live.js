// Keeping the page up to date. The server renders all of it, and only what differs is touched.

const keyOf = (node) => node.id || node.dataset?.key || "";

// What someone has typed, ticked, unfolded or selected is in no attribute that this changes.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("[data-local], textarea")) return;
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const wanted = new Set([...fresh.childNodes].map(keyOf));
  for (const node of [...old.children]) if (keyOf(node) && !wanted.has(keyOf(node))) node.remove();
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    let twin = next;
    while (twin && keyOf(node) && keyOf(twin) !== keyOf(node)) twin = twin.nextSibling;
    if (twin && twin.nodeName === node.nodeName && keyOf(twin) === keyOf(node)) {
      while (next !== twin) next = removed(next);
      morph(twin, node);
      next = twin.nextSibling;
    } else {
      old.insertBefore(node, next);
    }
  }
  while (next) next = removed(next);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function address(path, pairs = []) {
  return `${path}?${new URLSearchParams([...new URLSearchParams(location.search), ...pairs])}`;
}

// A request that hangs on bad wifi is as good as lost.
function request(url, options = {}, seconds = 8) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), seconds * 1000);
  return fetch(url, { ...options, cache: "no-store", signal: controller.signal });
}

let isRefreshing = false;
let isStale = false;

// The ticks in a form with `data-preview` go along, so that the server can show what they add up to.
async function refresh() {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale) {
    isStale = false;
    try {
      const chosen = $$("form[data-preview]").flatMap(fieldsOf);
      const reply = await request(address("seat", [["tab", document.body.dataset.tab], ...chosen]));
      if (reply.redirected || reply.status === 401) return location.reload();
      const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
      if (!$("#seat", fresh)) throw new Error("This is not the seat.");
      if (fresh.documentElement.className !== root.className) root.className = fresh.documentElement.className;
      morph($("#seat"), $("#seat", fresh));
      showPage();
      await refreshPad();
      inTouch(stream?.readyState !== EventSource.CLOSED);
    } catch {
      inTouch(false);
      isStale = true;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  isRefreshing = false;
}

function inTouch(isIt) {
  $("#lost").hidden = isIt;
}

let stream = null;
let silence = 0;

// The stream tells of a change at once, so a page that was away catches up. It pings when nothing happens.
function listen() {
  const listenAgainIn = (seconds) => {
    clearTimeout(silence);
    silence = setTimeout(listen, seconds * 1000);
  };
  stream?.close();
  stream = new EventSource(root.dataset.stream);
  stream.addEventListener("change", refresh);
  for (const type of ["open", "change", "ping"]) stream.addEventListener(type, () => listenAgainIn(40));
  stream.onerror = () => {
    stream.close();
    refresh();
    listenAgainIn(1);
  };
}

function showTab(name) {
  const panes = $$(".pane");
  const shown = panes.find((pane) => pane.id === name) || panes[0];
  // The GM may be turning the screen to the table.
  if (document.body.dataset.tab !== shown.id) $("#notice [data-secret]")?.remove();
  document.body.dataset.tab = shown.id;
  for (const pane of panes) pane.classList.toggle("shown", pane === shown);
  for (const tab of $$("button[data-tab]")) tab.setAttribute("aria-current", tab.dataset.tab === shown.id);
}

let rolls = Number($("#last-roll").dataset.count);
let landedTimer = 0;

// Each new roll lands on every screen. One's own stays, near the thumb, with what the rules want next.
function showRoll() {
  const [source, landed] = [$("#last-roll"), $("#landed")];
  const card = source.firstElementChild?.cloneNode(true);
  const before = rolls;
  rolls = Number(source.dataset.count);
  if (rolls === before) return landed.firstChild && morph(landed.firstChild, card);
  clearTimeout(landedTimer);
  landed.replaceChildren(...(rolls > before ? [card] : []));
  if (!card?.matches(".own")) landedTimer = setTimeout(() => landed.replaceChildren(), 6000);
}

function showPage() {
  showTab(document.body.dataset.tab || store.get("tab"));
  restoreDrafts($("#seat"));
  showRoll();
}

document.addEventListener("click", ({ target }) => {
  const tab = target.closest("button[data-tab]");
  if (tab) {
    showTab(tab.dataset.tab);
    store.set("tab", tab.dataset.tab);
    scrollTo(0, 0);
    refresh();
  }
  if (tab || target.closest("#landed")) $("#landed").replaceChildren();
});

document.addEventListener("input", ({ target }) => {
  if (target.closest("form[data-preview]")) refresh();
});

// A phone that slept may hold a stream that is dead without knowing it.
document.addEventListener("visibilitychange", () => document.hidden || listen());
addEventListener("online", listen);
