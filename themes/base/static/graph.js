// Draws the party, or one subject, among their neighbours. It reads the page's list of ties, and the address says whom.
// The styles place every name, so none can overlap; the lines are then inked between wherever they fell.
(() => {
  const PENS = ["friend", "ally", "rival", "enemy", "other", "member"];
  const MOST_IN_WING = 12; // around the party; one subject has all of theirs
  const MOST_IN_FAN = 16;
  const MOST_FOUND = 12;
  const TWIG = 44; // how far above a seal its line leaves the stem
  const ARROWHEAD = "M1 0l-10 4.2 2.4-4.2-2.4-4.2z";
  const byId = (name) => document.getElementById(`graph-${name}`);
  const [graph, stage, lines, find] = [document.getElementById("graph"), byId("stage"), byId("lines"), byId("find")];
  const emblems = new Map([...byId("emblems").content.children].map((one) => [one.dataset.for, one.firstChild]));

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter(Boolean));
    return element;
  }

  // Who there is

  function readList() {
    const people = new Map();
    for (const fold of document.querySelectorAll(".every-tie .ties")) {
      const list = fold.querySelector("ul");
      const [name, mark] = ["bdi", "summary > .secret"].map((part) => fold.querySelector(part)?.textContent);
      const href = list.querySelector(".quiet a")?.getAttribute("href");
      people.set(`#${list.id}`, { ...fold.dataset, id: list.id, name, mark, href, list, ties: [] });
      // Links to it now lead to the graph.
      list.removeAttribute("id");
    }
    for (const from of people.values()) {
      for (const row of from.list.querySelectorAll("[data-own]")) {
        const [to, word] = [people.get(row.querySelector("a").hash), row.querySelector("i b").textContent];
        const tie = { from, to, word, pen: PENS.includes(word) ? word : "other", mark: row.dataset.own };
        const back = from.ties.find((one) => one.from === to && one.word === word && one.mark === tie.mark);
        if (back) back.isMutual = true;
        else for (const end of [from, to]) end.ties.push(tie);
      }
    }
    return people;
  }

  const people = readList();
  const across = (tie, one) => (tie.from === one ? tie.to : tie.from);
  const neighbours = (one) => [...new Set(one.ties.map((tie) => across(tie, one)))];
  const busiest = [...people.values()].sort((a, b) => b.ties.length - a.ties.length);
  const party = [...people.values()].filter((one) => one.role === "hero");
  const factions = [...people.values()].filter((one) => one.role === "faction");
  const hasParty = party.some((hero) => hero.ties.length);
  const start = hasParty ? party : [busiest[0]];

  // The best connected of each circle that no chain of ties joins to the start or to a faction.
  function otherCircles() {
    const [reached, found] = [new Set(), []];
    function reach(from) {
      const circle = new Set(from);
      for (const one of circle) {
        reached.add(one);
        for (const tie of one.ties) {
          // A secret tie does not join two circles that the players know.
          const other = across(tie, one);
          if (tie.mark !== "secret" || other.ties.every(({ mark }) => mark === "secret")) circle.add(other);
        }
      }
    }
    reach([...start, ...factions]);
    for (const one of busiest) {
      if (reached.has(one)) continue;
      found.push(one);
      reach([one]);
    }
    return found.slice(0, MOST_FOUND);
  }

  // Who goes where

  const tiesTo = (one, others) => one.ties.filter((tie) => others.includes(across(tie, one)));

  function aroundOne(centre) {
    const rank = (one) => (one.role === "faction" ? -1 : PENS.indexOf(tiesTo(one, [centre])[0].pen));
    return neighbours(centre).sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  }

  // Each of the party names their best connected in turn, and those sit level with whom they know.
  function aroundParty(most) {
    const weight = (one) => tiesTo(one, party).length * people.size + one.ties.length;
    const turns = party.flatMap((hero) => {
      const own = neighbours(hero).filter((one) => !party.includes(one));
      return own.sort((a, b) => weight(b) - weight(a)).map((one, turn) => ({ one, turn }));
    });
    const all = [...new Set(turns.sort((a, b) => a.turn - b.turn).map(({ one }) => one))];
    const level = (one) => tiesTo(one, party).reduce((sum, tie, _, ties) => sum + party.indexOf(across(tie, one)) / ties.length, 0);
    return all.slice(0, most).sort((a, b) => level(a) - level(b));
  }

  // Names

  const badge = (mark) => mark && make("b", { className: mark === "secret" ? "secret" : "secret in-part" }, mark);
  const nameOf = (one) => make("bdi", { className: one.mark === "secret" ? "unrevealed" : "" }, one.name);
  const chip = (one) => make("a", { href: `#${one.id}` }, nameOf(one), one.mark && " ", badge(one.mark));

  function seal(one) {
    if (one.portrait) return make("img", { src: one.portrait, alt: "", loading: "lazy" });
    const emblem = (emblems.get(one.id) ?? emblems.get(one.kind) ?? emblems.get("faction")).cloneNode(true);
    emblem.querySelector("text").textContent = [...one.name.replace(/^The /, "")][0]?.toUpperCase() ?? "";
    return emblem;
  }

  // A tie in words, to stand under the name of `one`.
  function caption(tie, one) {
    const { name } = across(tie, one);
    const isParty = centre.length > 1;
    // A long name in the centre is not repeated under every neighbour.
    const them = isParty || name.length <= 24 ? make("bdi", {}, name) : null;
    const word = make("b", { className: tie.pen }, tie.word);
    function words() {
      // The table's own word may be a noun or a verb, so no sentence is built on it.
      if (tie.pen === "other" && tie.isMutual) return [word, " ↔ ", them ?? "them"];
      if (tie.pen === "other") return tie.from === one ? [word, " → ", them ?? "them"] : [them ?? "they", " → ", word];
      if (tie.pen === "member" && tie.to === one) return ["has ", them ?? "them", " as a ", word];
      if (tie.pen === "member") return isParty ? [word, " of ", them] : [word];
      if (tie.from === one && !tie.isMutual) return ["sees ", them ?? "them", /^[ae]/.test(tie.word) ? " as an " : " as a ", word];
      return [them, them ? "’s " : "their ", word, tie.isMutual && ", mutual"];
    }
    return make("i", {}, ...words(), tie.mark && " ", badge(tie.mark === "ended" ? "secretly ended" : tie.mark));
  }

  // What lies beyond someone: their factions, and how many of their ties are not drawn.
  function further(one) {
    const rest = one.ties.filter((tie) => !drawn.includes(tie));
    const count = (isSecret) => rest.reduce((sum, tie) => sum + ((tie.mark === "secret") === isSecret) * (tie.isMutual ? 2 : 1), 0);
    const [known, secret] = [count(false), count(true)];
    const groups = rest.filter((tie) => tie.pen === "member" && tie.from === one && !tie.mark).map((tie) => tie.to.name);
    return [
      groups.length && make("small", { className: "graph-faction" }, groups.join(" · ")),
      rest.length && make("small", {}, known && `+${known} ${known > 1 ? "ties" : "tie"} `, secret && make("span", { className: "unrevealed" }, `+${secret} secret`)),
    ];
  }

  // The one in the middle leads to their page, and anyone else to the middle.
  function node(one) {
    const isFocus = centre.length === 1 && centre[0] === one;
    const told = tiesTo(one, centre).filter((tie) => !centre.includes(one) || tie.to === one);
    const href = isFocus ? one.href : `#${one.id}`;
    const rest = isFocus ? [href && make("small", { className: "graph-page" }, "Open the page")] : further(one);
    const name = make("span", { className: "graph-name" }, nameOf(one), one.mark && " ", badge(one.mark));
    const words = make("span", { className: "graph-words" }, name, ...told.map((tie) => caption(tie, one)), ...rest);
    one.seal ??= make("span", { className: "graph-seal", ariaHidden: "true" }, seal(one));
    const link = make("a", href ? { href } : {}, one.seal, words);
    for (const type of ["pointerenter", "focus"]) link.addEventListener(type, () => light(one));
    for (const type of ["pointerleave", "blur"]) link.addEventListener(type, () => light(null));
    return make("li", {}, link);
  }

  // Lines

  function shape(tag, attributes, ...children) {
    const element = document.createElementNS(lines.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  // The middle of someone's seal, and how far lines keep from it.
  function spot(one) {
    const [frame, { left, top, width }] = [stage, one.seal].map((element) => element.getBoundingClientRect());
    return { x: left - frame.left + width / 2, y: top - frame.top + width / 2, r: width / 2 + 3 };
  }

  // Each of these gives a path from `a` to `b`. `lane` keeps apart the lines that end at one seal.
  function twig(a, b, lane) {
    const [side, y] = [Math.sign(b.x - a.x), b.y + lane * 11];
    return `M${a.x} ${y - TWIG}C${a.x} ${y - 10} ${a.x + side * 14} ${y} ${b.x - side * b.r} ${y}`;
  }

  function ray(a, b, lane) {
    const [side, y] = [Math.sign(b.x - a.x), b.y + lane * 11];
    const angle = Math.atan2(b.y - a.y, Math.abs(b.x - a.x)) * 0.4 + lane * 0.2;
    const reach = (Math.abs(b.x - a.x) - a.r - b.r) / 2;
    const out = (length) => `${a.x + side * Math.cos(angle) * length} ${a.y + Math.sin(angle) * length}`;
    return `M${out(a.r)}C${out(a.r + reach)} ${b.x - side * (b.r + reach)} ${y} ${b.x - side * b.r} ${y}`;
  }

  // Between two of the party, round the names that lie between them. `depth` runs from 0 to 1, outwards.
  function bracket(a, b, side, depth) {
    const [down, inset] = [Math.sign(b.y - a.y), 22 - depth * 20];
    const [from, to] = [a.y + down * inset, b.y - down * inset];
    const edge = a.x + side * Math.sqrt(a.r ** 2 - inset ** 2);
    const x = a.x + side * (byId("centre").offsetWidth / 2 + 4 + depth * 36);
    const turn = Math.min(Math.abs(x - edge) - 6, Math.abs(to - from) / 2);
    const corner = x - side * turn;
    return `M${edge} ${from}H${corner}Q${x} ${from} ${x} ${from + down * turn}V${to - down * turn}Q${x} ${to} ${corner} ${to}H${edge}`;
  }

  // `back` is how far along the path a head stands that points to its start: they would crowd where many lines meet.
  function line(tie, d, start, back) {
    const path = shape("path", { d });
    const length = path.getTotalLength();
    function head(at, way) {
      const [tip, tail] = [at * length, at * length - way * 8].map((distance) => path.getPointAtLength(distance));
      const turn = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
      return shape("path", { class: "head", d: ARROWHEAD, transform: `translate(${tip.x} ${tip.y}) rotate(${turn})` });
    }
    tie.line = shape("g", { class: `tie ${tie.pen}${tie.mark && ` ${tie.mark}-tie`}` }, path, path.cloneNode());
    if (tie.isMutual || tie.from === start) tie.line.append(head(1, 1));
    if (tie.isMutual || tie.to === start) tie.line.append(head(back, -1));
    if (tie.mark === "secret") tie.line.append(shape("path", { class: "glow", d }));
    if (tie.mark === "ended") {
      const { x, y } = path.getPointAtLength(length * 0.7);
      tie.line.append(shape("path", { class: "cross", d: `M${x - 5} ${y - 5}l10 10m0-10l-10 10` }));
    }
    return tie.line;
  }

  function ink() {
    const isStem = stage.dataset.form === "stem";
    const parts = around.flatMap((one) =>
      centre
        .flatMap((hub) => tiesTo(one, [hub]))
        .map((tie, n, { length }) => {
          const [hub, lane] = [across(tie, one), (n - (length - 1) / 2) * Math.min(1, 4 / length)];
          return line(tie, (isStem ? twig : ray)(spot(hub), spot(one), lane), hub, isStem ? 0.5 : 0.35);
        }),
    );
    // The shortest lie innermost.
    const gap = (tie) => Math.abs(centre.indexOf(tie.from) - centre.indexOf(tie.to));
    const within = drawn.filter((tie) => centre.includes(tie.from) && centre.includes(tie.to)).sort((a, b) => gap(a) - gap(b));
    within.forEach((tie, n) => {
      const side = narrow.matches || n % 2 ? -1 : 1;
      parts.push(line(tie, bracket(spot(tie.from), spot(tie.to), side, n / Math.max(within.length, 4)), tie.from, 0));
    });
    if (isStem && around.length) {
      const [{ x }, top] = [spot(centre[0]), byId("centre").offsetHeight];
      const foot = Math.max(...around.map((one) => spot(one).y + tiesTo(one, centre).length * 5)) - TWIG;
      parts.push(shape("path", { class: "stem", d: `M${x} ${top - 4}l5 6-3.4 5L${x + 0.5} ${foot}h-1L${x - 1.6} ${top + 7}l-3.4-5z` }));
    }
    lines.replaceChildren(...parts);
  }

  function light(one) {
    for (const tie of drawn) tie.line?.classList.toggle("faint", Boolean(one) && !one.ties.includes(tie));
  }

  // The whole picture

  const wings = [...stage.querySelectorAll(".graph-wing")];
  const narrow = matchMedia("(max-width: 49.99em)");
  let centre = start;
  let around = [];
  let drawn = [];

  function draw() {
    const isParty = centre.length > 1;
    const sides = isParty && narrow.matches ? 1 : 2;
    around = isParty ? aroundParty(sides * MOST_IN_WING) : aroundOne(centre[0]);
    const shown = [...centre, ...around];
    drawn = [...new Set(centre.flatMap((one) => tiesTo(one, shown)))];
    stage.dataset.form = isParty ? "party" : narrow.matches || around.length > MOST_IN_FAN ? "stem" : "fan";
    stage.setAttribute("aria-label", `The ties of ${isParty ? "the party" : centre[0].name}`);
    byId("centre").replaceChildren(...centre.map(node));
    wings.forEach((wing, side) => {
      const own = around.filter((_, n) => n % sides === side).map(node);
      own.forEach((item, n) => item.style.setProperty("--bend", ((2 * n + 1) / own.length - 1) ** 2));
      wing.replaceChildren(...own);
    });
    const rest = new Set(centre.flatMap(neighbours).filter((one) => !shown.includes(one))).size;
    byId("rest").textContent = rest ? `The party has ties to ${rest} more. Tap one of the party for all of theirs.` : "";
    for (const entry of graph.querySelectorAll("[data-pen]")) entry.hidden = !drawn.some((tie) => tie.pen === entry.dataset.pen);
    byId("home").setAttribute("aria-current", centre === start);
    ink();
  }

  function follow() {
    const { hash } = location;
    // Any other fragment is a place on the page, and leaves the graph as it is.
    if (people.has(hash)) centre = [people.get(hash)];
    else if (!hash || hash === byId("home").hash) centre = start;
    draw();
  }

  function bringIntoView() {
    scrollBy(0, graph.getBoundingClientRect().top - 8);
    stage.focus({ preventScroll: true });
  }

  function search() {
    const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const words = fold(find.value).split(/\s+/).filter(Boolean);
    const found = words.length ? busiest.filter((one) => words.every((word) => fold(one.name).includes(word))) : [];
    found.sort((a, b) => a.name.length - b.name.length);
    const note = found.length > MOST_FOUND ? `and ${found.length - MOST_FOUND} more` : words.length && !found.length ? "Nobody of that name has a tie." : "";
    byId("found").replaceChildren(...found.slice(0, MOST_FOUND).map(chip), ...(note ? [make("i", {}, note)] : []));
  }

  for (const [name, subjects] of Object.entries({ factions, apart: otherCircles() })) {
    byId(name).hidden = !subjects.length;
    byId(name).lastChild.append(...subjects.map(chip));
  }
  if (!hasParty) byId("home").textContent = "The start";
  graph.hidden = false;
  follow();
  // Not after Back or a reload, when the browser returns to where the reader was.
  if (people.has(location.hash) && performance.getEntriesByType("navigation")[0]?.type === "navigate") bringIntoView();

  addEventListener("click", (event) => {
    const hash = event.target.closest("a[href^='#']")?.hash;
    if (!(people.has(hash) || hash === byId("home").hash) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (hash !== location.hash) history.pushState(null, "", hash);
    find.value = "";
    search();
    follow();
    bringIntoView();
  });
  addEventListener("popstate", follow);
  find.addEventListener("input", search);
  find.addEventListener("keydown", (event) => event.key === "Enter" && byId("found").querySelector("a")?.click());
  for (const media of [narrow, matchMedia("print")]) media.addEventListener("change", draw);
  new ResizeObserver(ink).observe(stage);
})();
