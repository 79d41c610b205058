// What this site hands out, and the facts that it shares with `glovebox flash`.

/** A failure that people can put right. Its message is shown as it is. */
export class Refusal extends Error {}

/** The bytes of a file, by its path in the site. */
export async function fetchBytes(path) {
  const url = new URL(`../${path}`, import.meta.url);
  const response = await fetch(url, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Refusal(`${path} could not be downloaded. Reload, and try again.`);
  return new Uint8Array(await response.arrayBuffer());
}

export const release = JSON.parse(new TextDecoder().decode(await fetchBytes("install/release.json")));

/** Runs `open`, and explains a port that will not. */
export async function opening(open) {
  try {
    await open();
  } catch {
    throw new Refusal(
      "The port would not open. Close Thonny, mpremote or any serial monitor, and try again.\n" +
        "On Linux, you must also be in the dialout group.",
    );
  }
}
