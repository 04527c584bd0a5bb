// Fields that need a hand: [[names]], photos, the faces of real dice, and a spot on the map.

const LONGEST_SIDE = 1600;
const OPEN_LINK = /\[\[([^[\]|\n]*)$/;

function changed(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

let names = null;

async function offerNames(area) {
  const list = $("[data-names]", area.closest(".writing"));
  const typed = () => area.value.slice(0, area.selectionStart).match(OPEN_LINK)?.[1].toLowerCase();
  if (typed() === undefined) {
    names = null;
    return list.replaceChildren();
  }
  names ||= request(address("seat/names")).then((reply) => reply.json()).catch(() => []);
  const fits = (await names).filter((name) => ` ${name.toLowerCase()}`.includes(` ${typed()}`));
  const buttons = fits.slice(0, 8).map((name) => Object.assign(document.createElement("button"), { textContent: name }));
  for (const button of buttons) Object.assign(button, { type: "button", className: "chip" });
  list.replaceChildren(...buttons);
}

function insert(area, text, start = area.selectionStart) {
  area.setRangeText(text, start, area.selectionEnd, "end");
  area.focus();
  changed(area);
}

// A phone's photo is several megabytes, and the site shows no more than this.
async function scaled(file) {
  try {
    const image = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("2d").drawImage(image, 0, 0, size.width, size.height);
    return canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/webp", 0.85);
  } catch {
    // This browser cannot read it as a picture. The server may.
    const reader = new FileReader();
    reader.readAsDataURL(file);
    return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result || "")));
  }
}

function showPhotos(form) {
  for (const holder of $$("[data-photo]", form)) {
    const data = $("[data-file]", holder).value;
    $(".photo-chosen", holder).hidden = !data;
    if (data) $("img", holder).src = data;
  }
}

function setPhoto(holder, data) {
  $("[data-file]", holder).value = data;
  $("[type=file]", holder).value = "";
  showPhotos(holder.closest("form"));
  changed($("[data-file]", holder));
}

// A call or an injury changes what an open pad says. Its faces stay, unless the number of dice has changed.
// If the roll can no longer be made, sending it says why.
async function refreshPad() {
  const pad = $(".face-pad", dialog);
  if (!pad) return;
  const ask = JSON.parse(pad.dataset.do);
  const reply = await (await post("seat/pad", { ...ask, dice: $$(".face-slots li", pad).length })).json();
  if (!reply.dialog || !pad.isConnected || unsent) return;
  if (reply.is_changed) return showDialog(reply.dialog, { ask }, dialog.drafts);
  const about = $(".about", new DOMParser().parseFromString(reply.dialog, "text/html"));
  if (about) $(".about", pad)?.replaceWith(about);
}

function tapFace(pad, face) {
  const field = $("[name=answer]", pad);
  const slots = $$(".face-slots li", pad);
  const faces = field.value.split(",").filter(Boolean);
  if (!face) faces.pop();
  else if (faces.length < slots.length) faces.push(face.dataset.face);
  field.value = faces.join(",");
  slots.forEach((slot, index) => (slot.innerHTML = $(`[data-face="${faces[index]}"]`, pad)?.innerHTML || ""));
  $("[type=submit]", pad).disabled = faces.length < slots.length;
}

document.addEventListener("input", ({ target }) => target.matches(".writing textarea") && offerNames(target));

document.addEventListener("change", async ({ target }) => {
  if (target.type === "file" && target.files[0]) setPhoto(target.closest("[data-photo]"), await scaled(target.files[0]));
});

// The keyboard stays up while a name is picked.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-names] button, [data-link]")) event.preventDefault();
});

document.addEventListener("click", ({ target, offsetX, offsetY }) => {
  const button = target.closest("button");
  const area = target.closest(".writing")?.querySelector("textarea");
  if (target.matches("[data-ground]")) {
    const { width, height } = JSON.parse(target.dataset.ground);
    const at = [(offsetX / target.clientWidth) * width, (offsetY / target.clientHeight) * height];
    openForm({ command: "place", args: { name: null, kind: null, at: at.map((part) => part.toFixed(1)).join(",") } });
  } else if (button?.matches("[data-link]")) {
    insert(area, "[[");
  } else if (button?.matches("[data-names] button")) {
    insert(area, `[[${button.textContent}]]`, area.value.slice(0, area.selectionStart).search(OPEN_LINK));
  } else if (button?.matches("[data-no-photo]")) {
    setPhoto(button.closest("[data-photo]"), "");
  } else if (button?.matches("[data-face], [data-unface]")) {
    tapFace(button.form, button.matches("[data-face]") && button);
  }
});
