import { Refusal } from '../../lib/refusal';

export const MAX_MEGABYTES = 25;
/** A small file can still unpack to more than a phone's memory. */
const MAX_MEGAPIXELS = 120;
const SIDE = 900;

/** The middle square of an image file, scaled down, as a JPEG data URL. */
export async function readPhoto(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refusal(`That file is over ${MAX_MEGABYTES} MB. Choose a smaller one.`);
  }
  // An image element turns a photo the way the camera was held, and knows its size before decoding.
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Refusal('That file is no image that this browser can open.'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  // A drawing may have no size of its own.
  const [width, height] = [image.width || SIDE, image.height || SIDE];
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Refusal(`That image is over ${MAX_MEGAPIXELS} megapixels. Choose a smaller one.`);
  }

  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIDE;
  const pen = canvas.getContext('2d')!;
  const scale = SIDE / Math.min(width, height);
  // JPEG would turn transparency black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = 'high';
  pen.setTransform(scale, 0, 0, scale, SIDE / 2, SIDE / 2);
  pen.drawImage(image, -width / 2, -height / 2, width, height);
  return canvas.toDataURL('image/jpeg', 0.8);
}
