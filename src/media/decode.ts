import type { Size } from '../sketch/canvas.ts';
import { type ImageFile, refuseSides } from '../sketch/channels/images.ts';
import { mediaLimits } from '../sketch/channels/limits.ts';
import { fail, ok, type Result } from '../sketch/result.ts';
import { faceCorners, faces, panorama } from './cube.ts';
import { paint } from './patterns/paint.ts';
import type { Still } from './pixels.ts';

const raw: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

const blobOf = ({ bytes, type }: ImageFile): Blob => new Blob([bytes], { type });

const undecodable = (name: string, { type }: ImageFile): string =>
  type === 'image/heic'
    ? `${name} is a HEIC image, which this browser cannot read. Save it as a JPEG.`
    : `${name} could not be decoded: it is damaged, or cut short.`;

/** An element, since WebGL can flip one as it uploads and cannot flip a bitmap. */
export async function decodeImage(name: string, file: ImageFile): Promise<Result<Still>> {
  const image = new Image();
  image.src = URL.createObjectURL(blobOf(file));
  try {
    await image.decode();
  } catch {
    return fail(undecodable(name, file));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const size: Size = [image.naturalWidth, image.naturalHeight];
  return refuseSides(name, size) ?? ok({ faces: [image], size });
}

export async function decodeCubemap(
  name: string,
  file: ImageFile,
  signal: AbortSignal,
): Promise<Result<Still>> {
  const whole = await createImageBitmap(blobOf(file), raw).catch(() => undefined);
  if (!whole) return fail(undecodable(name, file));
  const { width, height } = whole;
  const layout = faceCorners([width, height]);
  if (layout) {
    const { side, corners } = layout;
    // Given no size, Firefox only notes the crop, and its WebGL then takes the whole image.
    const copy = {
      ...raw,
      resizeWidth: side,
      resizeHeight: side,
      resizeQuality: 'pixelated',
    } as const;
    const cut = corners.map(([x, y]) => createImageBitmap(whole, x, y, side, side, copy));
    return ok({ faces: await Promise.all(cut), size: [side, side] });
  }
  if (width !== 2 * height) {
    return fail(
      `${name} is not a cubemap: it has ${width} × ${height} pixels. Use a strip of six faces (6:1 or 1:6), a cross (4:3) or a panorama (2:1).`,
    );
  }
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.drawImage(whole, 0, 0);
  const painter = panorama(context.getImageData(0, 0, width, height));
  const side = Math.min(Math.ceil(width / 4), mediaLimits.generatedSide);
  const size: Size = [side, side];
  return ok({
    faces: await Promise.all(faces.map((face) => paint(painter, size, face, signal))),
    size,
  });
}
