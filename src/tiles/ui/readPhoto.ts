import { refusalsOf } from '../../lib/refusal';

export interface PhotoRefusals {
  fileTooLarge: { megabytes: number };
  notAnImage: void;
  imageTooLarge: { megapixels: number };
}

const refusal = refusalsOf<PhotoRefusals>();

export const MAX_MEGABYTES = 25;
/** A small file can still unpack to more than a phone's memory. */
const MAX_MEGAPIXELS = 120;
const SIDE = 900;

/** The middle square of an image file, scaled down, as a JPEG data URL. */
export async function readPhoto(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw refusal('fileTooLarge', { megabytes: MAX_MEGABYTES });
  }
  // An image element turns a photo the way the camera was held, and knows its size before decoding.
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(refusal('notAnImage'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  // A drawing may have no size of its own.
  const [width, height] = [image.width || SIDE, image.height || SIDE];
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw refusal('imageTooLarge', { megapixels: MAX_MEGAPIXELS });
  }

  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIDE;
  const context = canvas.getContext('2d')!;
  const scale = SIDE / Math.min(width, height);
  // JPEG would turn transparency black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.setTransform(scale, 0, 0, scale, SIDE / 2, SIDE / 2);
  context.drawImage(image, -width / 2, -height / 2, width, height);
  return canvas.toDataURL('image/jpeg', 0.8);
}
