// Choosing, opening, keeping and downloading rigs.

import { changeDetector, find, html, notify } from "./dom.js";
import { addPicture, isPicture } from "./pictures.js";
import { forgetFiles, recall, remember, storedFiles, storeFiles } from "./storage.js";

/** @import { Arrival, Bench, Outline } from "./types.js" */
/** @import { StoredFile } from "./storage.js" */

const SHELVES = { lab: "The reference hero", game: "Space Escape", own: "Your files" };
const MAX_FILES = 300;
const MAX_MIB = { picture: 16, aseprite: 32, text: 8 };
const NOT_KEPT = "This browser could not store your work, so it will not survive a reload. Download the rig to keep it.";

/** @param {string} id */
const fileName = (id) => id.slice(id.lastIndexOf("/") + 1);

/**
 * Whether a rig's base is this one. An artist's file is shelved as `hero.aseprite.ron`.
 * @param {string} text
 * @param {string} id
 */
const names = (text, id) => [fileName(id), fileName(id).replace(/(\.\w+)\.ron$/, "$1")].some((name) => text.includes(`"${name}"`) || text.includes(`/${name}"`));

/**
 * @param {Bench} bench
 * @param {(opened?: boolean) => void} refresh
 */
export function createFiles(bench, refresh) {
  const [menu, chooser] = [find("rig", HTMLSelectElement), find("chooser", HTMLInputElement)];
  const menuChanged = changeDetector();
  /** @type {Outline} */
  let rig;
  let warned = false;

  /** @param {string} id */
  function select(id) {
    try {
      bench.select(id);
      remember("open", { id });
      refresh(true);
    } catch (cause) {
      menu.value = rig.id;
      notify([`${fileName(id)}: ${cause}`]);
    }
  }

  /**
   * Returns those that could be used.
   * @param {StoredFile[]} files
   * @param {string[]} refusals
   */
  async function addPictures(files, refusals) {
    const pictures = [];
    for (const file of files) {
      try {
        await addPicture(bench, file);
        pictures.push(file);
      } catch (cause) {
        refusals.push(`${file.name}: ${cause}`);
      }
    }
    return pictures;
  }

  /**
   * Pictures go first, since a sheet looks for its own among them.
   * @param {StoredFile[]} files
   * @param {string[]} refusals
   */
  async function takeIn(files, refusals) {
    const pictures = await addPictures(files.filter(({ name }) => isPicture(name)), refusals);
    const texts = files.filter(({ name }) => !isPicture(name));
    const lone = pictures.length === 1 ? pictures[0].name : undefined;
    /** @type {Arrival[]} */
    const arrivals = JSON.parse(bench.addRigs(texts.map(({ name }) => name), texts.map(({ bytes }) => bytes), lone));
    const packed = arrivals.flatMap((arrival) => arrival.pictures);
    pictures.push(...(await addPictures(packed.map(([name, bytes]) => ({ name, bytes: new Uint8Array(bytes) })), refusals)));
    refusals.push(...arrivals.flatMap(({ id, messages }) => (id ? [] : messages)));
    return { pictures, rigs: arrivals.flatMap(({ id, ...rest }) => (id ? [{ id, ...rest }] : [])) };
  }

  /** @param {File[]} chosen */
  async function open(chosen) {
    if (chosen.length > MAX_FILES) return notify([`That is ${chosen.length} files: the limit is ${MAX_FILES} at a time.`]);
    const [files, refusals] = [/** @type {StoredFile[]} */ ([]), /** @type {string[]} */ ([])];
    for (const file of chosen) await read(file).then((done) => files.push(done), (cause) => refusals.push(`${file.name}: ${cause}`));
    const wanted = rig.wants.length;
    const { pictures, rigs } = await takeIn(files, refusals);
    for (const { id } of rigs) remember(`draft:${id}`, null);
    const texts = rigs.map(({ id, text }) => ({ name: fileName(id), bytes: new TextEncoder().encode(text) }));
    // Of a rig and its base, the one to show is the one that no other names.
    const shown = rigs.find(({ id }) => !rigs.some(({ text }) => names(text, id))) ?? rigs[0];
    if (shown) select(shown.id);
    else refresh();
    const notes = rigs.flatMap(({ messages }) => messages);
    if (!shown && pictures.length > 0 && rig.wants.length >= wanted) {
      notes.push(`${pictures.map(({ name }) => name).join(", ")}: kept for any rig or atlas that names it.`);
    }
    notify([...refusals, ...notes], refusals.length > 0);
    if (pictures.length + texts.length > 0 && !(await storeFiles([...pictures, ...texts]))) notify([...refusals, NOT_KEPT]);
  }

  function download() {
    const url = URL.createObjectURL(new Blob([bench.texts()[0]], { type: "application/octet-stream" }));
    html("a", { href: url, download: fileName(rig.id) }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  function remove() {
    const { id, edited } = rig;
    if (edited && !confirm(`Remove ${fileName(id)} and your edits to it?`)) return;
    try {
      bench.remove();
    } catch (cause) {
      return notify([`${fileName(id)}: ${cause}`]);
    }
    remember(`draft:${id}`, null);
    refresh(true);
    remember("open", { id: rig.id });
    forgetFiles(rig.documents.some((other) => other.id.startsWith("own/")) ? fileName(id) : undefined);
  }

  menu.addEventListener("change", () => select(menu.value));
  find("open").addEventListener("click", () => chooser.click());
  find("download").addEventListener("click", download);
  find("remove").addEventListener("click", remove);
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) open([...chooser.files]);
    chooser.value = "";
  });
  acceptDrops(open);

  return {
    /** Brings back the files, the edits and the open rig of the last visit. */
    async restore() {
      /** @type {string[]} */
      const refusals = [];
      await takeIn(await storedFiles(), refusals);
      rig = JSON.parse(bench.outline());
      for (const { id } of rig.documents) {
        const { text, good } = recall(`draft:${id}`);
        if (typeof text === "string") bench.restore(id, text, typeof good === "string" ? good : text);
      }
      notify(refusals);
      select(rig.documents.find(({ id }) => id === recall("open").id)?.id ?? rig.id);
    },

    edited() {
      const [text, good, original] = bench.texts();
      const draft = text === original ? null : { text, good: good === text ? undefined : good };
      const kept = remember(`draft:${rig.id}`, draft);
      if (!kept && !warned) notify([NOT_KEPT]);
      warned = !kept;
      refresh();
    },

    /** @param {Outline} outline */
    describe(outline) {
      rig = outline;
      if (menuChanged(rig.documents)) menu.replaceChildren(...shelves(rig.documents));
      menu.value = rig.id;
      find("remove").hidden = !rig.id.startsWith("own/");
    },
  };
}

/** @param {Outline["documents"]} documents */
function shelves(documents) {
  return Object.entries(SHELVES).flatMap(([shelf, label]) => {
    const options = documents
      .filter(({ id }) => id.startsWith(`${shelf}/`))
      .map(({ id, edited }) => html("option", { value: id }, id.slice(shelf.length + 1) + (edited ? " (edited)" : "")));
    return options.length > 0 ? [html("optgroup", { label }, ...options)] : [];
  });
}

/** @param {File} file */
async function read(file) {
  const limit = isPicture(file.name) ? MAX_MIB.picture : /\.ase(prite)?$/i.test(file.name) ? MAX_MIB.aseprite : MAX_MIB.text;
  if (file.size > limit << 20) throw `the file is too large: the limit is ${limit} MiB`;
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw "it cannot be read. If it is a folder, drop the files in it";
  }
}

/** @param {(files: File[]) => void} open */
function acceptDrops(open) {
  const veil = find("drop");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener("dragleave", (event) => event.relatedTarget ?? (veil.hidden = true));
  addEventListener("drop", (event) => {
    veil.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!find("lab").hidden) open([...event.dataTransfer.files]);
  });
}
