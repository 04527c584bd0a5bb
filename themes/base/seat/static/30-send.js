// Asking the server for a form, and handing it a command. Nothing is shown as written until it says so.

const dialog = $("#dialog");
const DOUBLE_TAP = 350;
// A roll that arrives later than this is no longer wanted.
const PATIENCE = 10 * 60 * 1000;

function post(path, body, seconds) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return request(address(path), options, seconds);
}

let noticeTimer = 0;

function notify(html, seconds = 0) {
  clearTimeout(noticeTimer);
  $("#notice").innerHTML = html;
  if (seconds) noticeTimer = setTimeout(() => notify(""), seconds * 1000);
}

// `origin` is how to get this dialog again after a reload, and `drafts` are the forms that led to it.
function showDialog(html, origin, drafts = []) {
  dialog.innerHTML = html;
  dialog.drafts = drafts;
  store.set("dialog", origin && { ...origin, drafts });
  if (!dialog.open) dialog.showModal();
  restoreDrafts(dialog);
  ($("[autofocus]", dialog) || $("h2", dialog)).focus();
  dialog.scrollTop = 0;
  $("#landed").replaceChildren();
}

function closeDialog() {
  dialog.close();
  dialog.replaceChildren();
  store.set("dialog", null);
  showUnfinished();
}

function showProblems({ problems = [] }) {
  showDialog($("#refused").innerHTML, null);
  $("[data-reason]", dialog).textContent = problems.map((one) => `${one.fault} ${one.remedy || ""}`).join(" ");
}

async function openForm(asked) {
  try {
    const reply = await (await post("seat/form", asked)).json();
    if (reply.dialog) showDialog(reply.dialog, { form: asked });
    else showProblems(reply);
  } catch {
    notify($("#unreachable").innerHTML, 4);
  }
}

let unsent = null;

const waitingSlot = () => $("[data-problems]", dialog) || $("#notice");
const wish = ({ body }) => JSON.stringify([body.command, body.args, body.fields]);

// It keeps its key through retries and reloads, so that it counts once however often it arrives.
async function send(write) {
  if (unsent) {
    if (wish(write) !== wish(unsent)) waitingSlot().innerHTML = $("#not-taken").innerHTML;
    return;
  }
  write.body.key ||= [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
  write.until ||= Date.now() + PATIENCE;
  store.set("unsent", (unsent = write));
  document.body.classList.add("sending");
  while (Date.now() < write.until) {
    const reply = await attempt(write);
    if (unsent !== write) return;
    if (reply) {
      stopSending();
      return answered(write, reply);
    }
    if (!$("[data-give-up]", waitingSlot())) waitingSlot().innerHTML = $("#unsent").innerHTML;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (unsent !== write) return;
  }
  giveUp();
}

function giveUp() {
  stopSending();
  notify($("#unanswered").innerHTML, 8);
}

async function attempt({ body, seconds }) {
  try {
    const reply = await post("seat/do", body, seconds);
    const isPassing = reply.status === 429 || reply.status > 500;
    return isPassing ? null : await reply.json().catch(() => (reply.ok ? null : {}));
  } catch {
    return null;
  }
}

function stopSending() {
  store.set("unsent", (unsent = null));
  document.body.classList.remove("sending");
  notify("");
  $("[data-problems]", dialog)?.replaceChildren();
}

function answered({ body, drafts }, reply) {
  const slot = $("[data-problems]", dialog);
  if (reply.done) {
    drafts.forEach((name) => clearDraft(name, body.fields));
    store.set(`answers ${body.command}`, null);
    (body.answers || []).concat("").forEach((_, index) => clearDraft(`${body.command} answer ${index}`));
    closeDialog();
    if (reply.dialog) showDialog(reply.dialog, null);
    notify(reply.notice || "", 6);
    refresh();
  } else if (reply.refusal && slot) {
    slot.innerHTML = reply.refusal;
    slot.scrollIntoView({ block: "nearest" });
  } else if (reply.dialog) {
    if (reply.again) store.set(`answers ${body.command}`, reply.again);
    showDialog(reply.dialog, reply.again && { ask: reply.again }, drafts);
  } else {
    showProblems(reply);
  }
}

// The second half of a double tap must not press whatever has taken the button's place.
function ignoreTaps() {
  document.body.classList.add("tapped");
  setTimeout(() => document.body.classList.remove("tapped"), DOUBLE_TAP);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.do) return;
  event.preventDefault();
  if (document.body.classList.contains("tapped")) return;
  ignoreTaps();
  const fields = fieldsOf(form).concat(submitter?.name ? [[submitter.name, submitter.value]] : []);
  const drafts = [...(dialog.contains(form) ? dialog.drafts : []), form.dataset.draft].filter(Boolean);
  const seconds = Number(form.dataset.seconds) || ($("[data-photo]", form) ? 45 : 8);
  send({ body: { ...JSON.parse(form.dataset.do), fields }, drafts, seconds });
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (target === dialog || button?.matches("[data-close]")) return closeDialog();
  if (button?.matches("[data-give-up]")) return giveUp();
  if (!button?.matches("[data-do], [data-open]") || document.body.classList.contains("tapped")) return;
  ignoreTaps();
  button.closest("details[data-menu]")?.removeAttribute("open");
  if (button.dataset.open) return openForm(JSON.parse(button.dataset.open));
  const body = JSON.parse(button.dataset.do);
  const kept = "resume" in button.dataset && store.get(`answers ${body.command}`);
  send({ body: kept || body, drafts: dialog.contains(button) ? dialog.drafts : [], seconds: Number(button.dataset.seconds) || 8 });
});

dialog.addEventListener("cancel", closeDialog);

function resume() {
  const [write, open] = [store.get("unsent"), store.get("dialog")];
  if (write) send(write);
  else if (open?.form) openForm(open.form);
  else if (open?.ask) send({ body: open.ask, drafts: open.drafts });
}
