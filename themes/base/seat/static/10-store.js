// What this browser keeps through a reload: drafts, the open dialog, and a write that is not acknowledged yet.

const root = document.documentElement;
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

const store = {
  name: (key) => `${root.dataset.store} ${key}`,
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(store.name(key)));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value == null) localStorage.removeItem(store.name(key));
      else localStorage.setItem(store.name(key), JSON.stringify(value));
    } catch {
      // Storage is full or switched off. The page works without it.
    }
  },
};

const isBox = (field) => field.matches("[type=checkbox], [type=radio]");

// Pairs of name and value.
const fieldsOf = (form) => [...new FormData(form)];

// A tap can be taken back with a second one, even on a radio button, unless one must be chosen.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("input[type=radio][data-optional]")) return;
  const wasChosen = target.wasChosen;
  for (const other of $$("[data-optional]", target.form)) if (other.name === target.name) other.wasChosen = false;
  target.checked = target.wasChosen = !wasChosen;
  target.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.draft) store.set(`draft ${target.form.dataset.draft}`, fieldsOf(target.form));
});

function restoreDrafts(within) {
  for (const form of $$("form[data-draft]", within).filter((form) => !form.isRestored)) {
    form.isRestored = true;
    const unfilled = new Set($$("input, textarea", form));
    for (const [name, value] of store.get(`draft ${form.dataset.draft}`) || []) {
      const named = [...unfilled].filter((field) => field.name === name);
      const box = named.find((field) => isBox(field) && field.value === value);
      const field = box || named.find((field) => !isBox(field));
      if (box) box.checked = box.wasChosen = true;
      else if (field) field.value = value;
      unfilled.delete(field);
    }
    showPhotos(form);
  }
}

// On bad wifi the next thought may be typed before the last one has arrived.
function addedSince(field, sent) {
  const was = sent.find(([name]) => name === field.name)?.[1].replaceAll("\r", "") ?? field.value;
  return field.value.startsWith(was) ? field.value.slice(was.length).trimStart() : field.value;
}

// `sent` are the fields that have been written.
function clearDraft(name, sent = []) {
  store.set(`draft ${name}`, null);
  for (const form of $$("#seat form[data-draft]").filter((form) => form.dataset.draft === name)) {
    const added = $$("textarea, [data-file]", form).map((field) => [field, addedSince(field, sent)]);
    form.reset();
    for (const field of form.elements) field.wasChosen = false;
    for (const [field, value] of added.filter(([, value]) => value)) {
      field.value = value;
      changed(field);
    }
    showPhotos(form);
  }
}
