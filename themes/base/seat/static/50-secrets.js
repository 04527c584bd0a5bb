// The tab with the key is marked from when the other side shares something, until it has been opened.

function markSecrets() {
  const latest = $("#latest-secret").dataset.latest;
  if (["yours", "secrets"].includes(document.body.dataset.tab)) store.set("latest secret", latest);
  document.body.classList.toggle("unread-secret", Boolean(latest) && latest !== store.get("latest secret"));
}

new MutationObserver(markSecrets).observe(document.body, { subtree: true, attributeFilter: ["data-tab", "data-latest"] });

document.addEventListener("click", ({ target }) => {
  for (const menu of $$(".cues details[open]").filter((menu) => !menu.contains(target))) {
    menu.open = false;
    if (target.closest(".running-order")) ignoreTaps();
  }
});
