// Starts MicroPython, and moves folders in and out of its file system as {path: base64}.

import { loadMicroPython } from "./micropython/micropython.js";

/** An interpreter that can import the firmware, and the page's own Python. */
export async function startPython() {
  const packs = ["firmware", "sources"];
  const [python, ...folders] = await Promise.all([loadMicroPython(), ...packs.map(fetchPack)]);
  for (const files of folders) unpack(python.FS, "/lib", files);
  // As main.py does on a board, but for good: the page never leaves the firmware.
  python.runPython("from glovebox.pack import Pack\nPack().__enter__()");
  return python;
}

async function fetchPack(name) {
  const response = await fetch(new URL(`${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.json: ${response.status} ${response.statusText}`);
  return response.json();
}

export function unpack(fs, folder, files) {
  fs.mkdirTree(folder);
  for (const [name, encoded] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(
      path,
      Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)),
    );
  }
}

export function pack(fs, folder) {
  const files = {};
  for (const path of filesIn(fs, folder)) {
    let bytes = "";
    for (const byte of fs.readFile(path)) bytes += String.fromCharCode(byte);
    files[path.slice(folder.length + 1)] = btoa(bytes);
  }
  return files;
}

export function empty(fs, folder) {
  for (const path of filesIn(fs, folder)) fs.unlink(path);
}

function filesIn(fs, folder) {
  const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.sort().flatMap((name) => {
    const path = `${folder}/${name}`;
    return fs.isDir(fs.lstat(path).mode) ? filesIn(fs, path) : [path];
  });
}
