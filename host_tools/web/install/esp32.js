// Writes a one-file image to a blank ESP32, with Espressif's esptool-js.

import { fetchBytes, opening, Refusal, release } from "./release.js";

// Its own hard reset only lets go of the reset line, which nothing is then holding.
const PULSE_RESET = "D0|R1|W100|R0";

export async function writeImage(port, report) {
  const { ESPLoader, Transport } = await import("./esptool/bundle.js");
  await opening(() => port.open({ baudRate: 115200 }).then(() => port.close()));
  const transport = new Transport(port);
  const terminal = { clean() {}, write() {}, writeLine() {} };
  const loader = new ESPLoader({ transport, terminal, baudrate: 460800 });
  try {
    await explaining(loader.main(), "No ESP32 answers. Hold its BOOT button as you plug it in");
    const image = imageFor(loader.chip.CHIP_NAME, await loader.detectFlashSize());
    const writing = loader.writeFlash({
      fileArray: [{ address: image.address, data: await fetchBytes(image.path) }],
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      compress: true,
      calculateMD5Hash: () => image.md5,
      reportProgress: (_, sent, total) => report("Writing…", sent / total),
    });
    await explaining(writing, "The image did not arrive whole. Check the cable");
    await loader.after("custom_reset", false, PULSE_RESET).catch(() => {}); // USB may drop at once
    return `Glovebox ${release.version} is written. If it does not start, unplug it and plug it in.`;
  } finally {
    await transport.disconnect().catch(() => {});
  }
}

function imageFor(chip, flashSize) {
  const megabytes = Number(flashSize?.replace("MB", ""));
  const suits = (image) =>
    image.megabytes ? image.megabytes === megabytes : image.end <= megabytes * 2 ** 20;
  const image = release.images.find((image) => image.model === chip.toLowerCase() && suits(image));
  if (image) return image;
  throw new Refusal(
    `This site has no image for an ${chip} with ${flashSize ?? "an unknown size"} of flash, so ` +
      "nothing was written. Put MicroPython on it from micropython.org, then press Install.",
  );
}

function explaining(attempt, advice) {
  return attempt.catch((error) => {
    throw new Refusal(`${advice}, and try again.\n(${error.message})`);
  });
}
