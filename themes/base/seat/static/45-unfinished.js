// The button that tells a roll goes once the story moves on, so words that were begun for it wait on the Story tab.

const draftedWords = (draft) => store.get(`draft ${draft}`)?.find(([name]) => name === "text")?.[1].trim();

function showUnfinished() {
  // A theme may have a Story tab of its own.
  if (!$("#unfinished")) return;
  const begun = Object.entries(store.get("unfinished") || {}).filter(([draft]) => draftedWords(draft));
  store.set("unfinished", Object.fromEntries(begun));
  const buttons = begun.map(([draft, asked]) => {
    const button = $("#unfinished-button").content.firstElementChild.cloneNode(true);
    button.dataset.open = JSON.stringify(asked);
    $("small", button).textContent = draftedWords(draft);
    return button;
  });
  $("#unfinished").replaceChildren(...buttons);
}

dialog.addEventListener("input", ({ target }) => {
  const [asked, draft] = [store.get("dialog")?.form, target.form?.dataset.draft];
  if (draft && asked?.command === "narrate" && asked.args.of) store.set("unfinished", { ...store.get("unfinished"), [draft]: asked });
});

showUnfinished();
