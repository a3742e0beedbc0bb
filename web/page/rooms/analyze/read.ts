// From a file or a text to a position. The browser decodes a picture, and the engine reads it.

import { ask } from "../../engine/full";
import { make } from "../../ui/dom";
import { inputLimit } from "../../wasm/core";
import { heightOf, type Position, plain } from "./position";

/** Learns a picture's size, without decoding it yet. Nothing if it is no picture. */
function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = (): void => resolve(image);
    image.onerror = (): void => resolve(undefined);
    image.src = url;
  });
}

async function readImage(image: HTMLImageElement): Promise<Position> {
  const { naturalWidth: width, naturalHeight: height } = image;
  await ask("checkPictureSize", width, height);
  const canvas = Object.assign(make("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("The picture is too large for this browser: crop it to the board.");
  canvas.drawImage(image, 0, 0);
  const pixels = new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer);

  const { setup, bounds, doubtful, likeness } = await ask("readPicture", width, height, pixels);
  const [left, top, right, bottom] = bounds;
  const cellWidth = (right - left) / setup.width;
  const cellHeight = (bottom - top) / heightOf(setup);
  const source = {
    url: image.src,
    width: width / cellWidth,
    height: height / cellHeight,
    left: left / cellWidth,
    top: top / cellHeight,
    likeness,
  };
  return { ...plain(setup), doubtful: new Set(doubtful), source };
}

export async function readText(text: Blob): Promise<Position> {
  const bytes = new Uint8Array(await text.slice(0, inputLimit() + 1).arrayBuffer());
  const { setup, assumptions } = await ask("readPosition", bytes);
  return { ...plain(setup), assumptions };
}

export async function readFile(file: Blob): Promise<Position> {
  const url = URL.createObjectURL(file);
  let position: Position | undefined;
  try {
    const image = await loadImage(url);
    if (!image && file.type.startsWith("image/")) {
      throw new Error("The picture is damaged, or of a kind that this browser cannot open: use PNG, JPEG or WebP.");
    }
    position = await (image ? readImage(image) : readText(file));
    return position;
  } finally {
    if (!position?.source) URL.revokeObjectURL(url);
  }
}
