// The index comes as scripts, which load even from file://, and is read only once something has been typed.
(() => {
  const form = document.getElementById("search-form");
  const status = document.getElementById("search-status");
  const list = document.getElementById("search-results");
  const more = document.getElementById("search-more");
  const { q: box, kind: kinds, session } = form.elements;
  const PAGE = 30;
  const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ", "’": "'", "‘": "'", ʼ: "'" };
  Object.assign(PLAIN, { "“": '"', "”": '"' });

  const names = [];
  const books = [];
  let waiting = null;
  let failed = false;
  let shown = PAGE;
  let timer = 0;
  let scrollBack = 0;
  let sought = [];

  // Accents go, but not the marks that are vowels or voicing in other scripts.
  function fold(text) {
    if (/^[ -~]*$/.test(text)) return text.toLowerCase();
    const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "");
    return bare.replace(/[ßæœøłđðþıς’‘ʼ“”]/g, (letter) => PLAIN[letter]);
  }

  window.journalSearch = {
    names(rows) {
      // In the GM's copy a row may have a mark, which its name ends with too.
      for (const [href, fullName, kind, former, blurb, mark, isBlurbSecret] of rows) {
        const name = mark ? fullName.slice(0, -` (${mark})`.length) : fullName;
        const parts = [kind, former.length && `once ${former.join(", ")}`, !isBlurbSecret && blurb];
        const [text, secretText] = [parts.filter(Boolean).join(" · "), isBlurbSecret ? blurb : ""];
        const folded = fold(`${fullName}\n${text}\n${secretText}`);
        const [title, sort] = [fold([name, ...former].join("\n")), kind.split(" · ")[0]];
        names.push({ href, label: name, text, secretText, mark, title, folded, kind: "name", sort });
      }
      const sorts = [...new Set(names.map(({ sort }) => sort))].filter(Boolean).sort();
      kinds.append(...sorts.map((sort) => new Option(sort, `:${sort}`)));
      kinds.value = new URLSearchParams(location.search).get("kind") ?? kinds.value;
    },
    words(sessions) {
      const entries = sessions.reverse().flatMap(([page, label, events]) => [
        // Background comes under its subject's page, which the names list already.
        ...(page.startsWith("about-") ? [] : [{ href: page, label, text: "", folded: fold(label), page }]),
        ...events.map(([id, text, kind]) => ({ href: id ? `${page}#${id}` : page, label, text, folded: fold(text), kind, page })),
      ]);
      books.push(entries);
    },
  };

  function loadShard(src) {
    return new Promise((done) => {
      const script = Object.assign(document.createElement("script"), { src, async: false });
      script.onload = script.onerror = (event) => {
        failed ||= event.type === "error";
        waiting -= 1;
        soon(0);
        done();
      };
      document.head.append(script);
    });
  }

  // The names and the newest book have a slow line to themselves, so that there is soon something to show.
  async function load() {
    const shards = form.dataset.shards.split(" ");
    waiting = shards.length;
    await Promise.all(shards.slice(0, 2).map(loadShard));
    shards.slice(2).forEach(loadShard);
  }

  // The text around the first match, with every match marked. Folding changes lengths, so each letter is traced.
  function marked(text, words, room) {
    const origins = [];
    let folded = "";
    let offset = 0;
    for (const letter of text) {
      folded += letter <= "~" ? letter.toLowerCase() : fold(letter);
      while (origins.length < folded.length) origins.push(offset);
      offset += letter.length;
    }
    origins.push(text.length);
    const spans = words.flatMap((word) => {
      const found = [];
      for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length)) {
        found.push([origins[at], origins[at + word.length]]);
      }
      return found;
    });
    spans.sort((one, other) => one[0] - other[0]);
    const first = spans.length ? spans[0][0] : 0;
    let done = text.length > room && first > 70 ? Math.max(text.lastIndexOf(" ", first - 40) + 1, first - 70) : 0;
    const space = text.lastIndexOf(" ", done + room);
    const end = done + room >= text.length ? text.length : space > done + room - 20 ? space : done + room;
    const parts = [done ? "…" : ""];
    for (const [from, to] of spans) {
      if (from < done || from >= end) continue;
      parts.push(text.slice(done, from), element("mark", text.slice(from, to)));
      done = to;
    }
    return [...parts, text.slice(done, end), end < text.length ? "…" : ""];
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  function row(entry, words) {
    const label = entry.title || !entry.text ? marked(entry.label, words, 120) : [entry.label];
    const link = element("a", element("b", ...label), element("span", ...marked(entry.text, words, 220)));
    link.href = entry.href;
    link.className = entry.title ? "named" : "";
    const mark = entry.mark ?? (entry.href.startsWith("secrets.html") ? "secret" : "");
    const classed = (made, className) => Object.assign(made, { className });
    if (mark) link.firstChild.append(" ", classed(element("b", mark), mark === "secret" ? mark : "secret in-part"));
    if (entry.secretText) link.append(" · ", classed(element("span", ...marked(entry.secretText, words, 220)), "unrevealed"));
    return classed(element("li", link), mark === "secret" ? "is-secret" : "");
  }

  // Punctuation around a word is dropped, unless it is all that was typed.
  function wordsOf(query) {
    const words = query.split(/[\s,;"]+/).map((word) => word.replace(/^[.:!?'([…—-]+|[.:!?')\]…—-]+$/g, ""));
    return words.some(Boolean) ? words.filter(Boolean) : query.split(/\s+/).filter(Boolean);
  }

  // The words of the index that one wrong, missing, extra or swapped letter makes of this one.
  function nearly(word, entries) {
    const letters = [...word];
    if (letters.length < 4 || letters.length > 30 || /[^\p{L}]/u.test(word)) return [];
    const slips = letters.flatMap((letter, at) => {
      const [before, after] = [letters.slice(0, at).join(""), letters.slice(at + 1)];
      const swapped = `${before}${after[0] ?? ""}${letter}${after.slice(1).join("")}`;
      return [`${before}\\p{L}?${after.join("")}`, `${before}\\p{L}${letter}${after.join("")}`, swapped];
    });
    const pattern = new RegExp(`(?:^|\\P{L})(${slips.join("|")})(?!\\p{L})`, "gu");
    return [...new Set(entries.flatMap(({ folded }) => [...folded.matchAll(pattern)].map((found) => found[1])))];
  }

  // A word is found as it is typed, or else as it was meant, and under every name that its bearer has had.
  function spellingsOf(word, entries) {
    const meant = waiting || entries.some(({ folded }) => folded.includes(word)) ? [word] : nearly(word, entries);
    const renamed = names.map(({ title }) => title.split("\n")).filter((all) => all.length > 1);
    const theirs = renamed.filter((all) => all.some((name) => meant.includes(name) || meant.includes(name.split(" ").pop())));
    return [...new Set([...meant, ...theirs.flat()])];
  }

  function isChosen(entry) {
    const isKind = !kinds.value || kinds.value === entry.kind || kinds.value === `:${entry.sort}`;
    return isKind && (!session.value || entry.page === `session-${session.valueAsNumber}.html`);
  }

  function show() {
    timer = 0;
    const typed = wordsOf(fold(box.value).trim());
    const query = typed.join(" ");
    if (typed.length && waiting === null) load();
    const events = books.flat();
    const terms = typed.map((word) => spellingsOf(word, [...names, ...events]));
    const has = (text) => terms.every((spellings) => spellings.some((word) => text.includes(word)));
    const rank = ({ title }) => (title.split("\n").includes(query) ? 0 : title.startsWith(query) ? 1 : has(title) ? 2 : 3);
    const fitting = (entries) => (typed.length ? entries.filter((entry) => has(entry.folded) && isChosen(entry)) : []);
    const named = fitting(names).sort((one, other) => rank(one) - rank(other));
    // The words as a phrase come first, and the story before the bookkeeping.
    const worth = (entry) => 2 * entry.folded.includes(query) + (entry.kind === "story");
    const told = fitting(events).sort((one, other) => worth(other) - worth(one));
    // Whoever is described by the words comes first too, unless they are so common that they would bury the story.
    const leading = Math.max(named.filter((entry) => rank(entry) < 3).length, 3);
    const found = [...named.slice(0, leading), ...told, ...named.slice(leading)];
    sought = terms.flat();
    list.replaceChildren(...found.slice(0, shown).map((entry) => row(entry, sought)));
    more.hidden = found.length <= shown;
    // Not toLocaleString, whose first call is slow.
    const count = found.length ? `${found.length} found`.replace(/\B(?=(\d{3})+ )/g, ",") : "Nothing found";
    const note = failed ? ", but part of the index did not load." : ".";
    status.textContent = !typed.length ? "" : waiting ? "Searching…" : count + note;
    if (scrollBack && !waiting) {
      scrollTo(0, scrollBack);
      scrollBack = 0;
    }
  }

  function soon(delay = 40) {
    timer ||= setTimeout(show, delay);
  }

  // Coming back from a result finds the same search, at the same place in the list.
  function remember() {
    const asked = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState({ shown, scrollY }, "", `?${asked}`);
  }

  for (const field of form.elements) {
    field.addEventListener("input", () => {
      shown = PAGE;
      soon();
    });
  }
  list.addEventListener("click", (event) => {
    remember();
    // For reader.js, which marks them on the page that opens.
    const link = event.target.closest("a");
    const words = [...sought, ...[...(link?.querySelectorAll("mark") ?? [])].map((mark) => mark.textContent)];
    try {
      sessionStorage.journalFound = JSON.stringify({ href: link?.href, words });
    } catch {
      // Storage is switched off.
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember();
  });
  more.addEventListener("click", () => {
    shown += PAGE;
    show();
  });
  // `journal serve` reloads the page when the story moves on.
  addEventListener("journal:leaving", ({ detail }) => (detail.results = shown));
  addEventListener("journal:returned", ({ detail }) => (shown = detail.results ?? PAGE));
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  ({ shown = PAGE, scrollY: scrollBack = 0 } = history.state ?? {});
  // Not `autofocus`, which can act after the way back has been scrolled, and return to the top.
  if (!scrollBack) box.focus({ preventScroll: true });
  show();
})();
