import { type ImageFile, readImage } from '../sketch/channels/images.ts';
import { ok, type Result } from '../sketch/result.ts';

/** The chunks of a PNG or a WebP that its picture is made of. */
const pictureChunks =
  /IHDR|PLTE|tRNS|IDAT|IEND|gAMA|cHRM|sRGB|iCCP|cICP|acTL|fcTL|fdAT|VP8[ LX]|ALPH|ANIM|ANMF|ICCP/;

/** How EXIF, XMP and IPTC data announce themselves in the other formats. */
const noteMarks = /Exif|ns\.adobe\.com\/xap|application\/rdf\+xml|XMP DataXMP|Photoshop 3\.0/;

/** An EXIF entry, in either byte order, that asks for the picture to be turned or mirrored. */
// oxlint-disable-next-line no-control-regex
const turn = /\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]\0/;

/** Browsers write only PNG, JPEG and WebP. */
const savedAs: Record<string, string> = {
  'image/gif': 'image/png',
  'image/avif': 'image/webp',
  'image/heic': 'image/jpeg',
};

const latin1 = new TextDecoder('latin1');

/**
 * A camera notes where and when a photo was taken, which must not travel on in a link or a page.
 * The image must be one that decodes.
 */
export async function withoutNotes(name: string, file: ImageFile): Promise<Result<ImageFile>> {
  if (file.type === 'image/png' || file.type === 'image/webp')
    return readImage(name, (await withoutChunks(file)) ?? (await redrawn(file)));
  return noteMarks.test(latin1.decode(file.bytes))
    ? readImage(name, await redrawn(file))
    : ok(file);
}

/** Changes no pixel, as data in a texture needs. Gives nothing if a note says which way is up. */
async function withoutChunks({ bytes, type }: ImageFile): Promise<ImageFile['bytes'] | undefined> {
  const png = type === 'image/png';
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = [bytes.subarray(0, png ? 8 : 12)];
  for (let at = kept[0]!.length; at + 8 <= bytes.length; ) {
    // A PNG's chunk is length, name, data and checksum. A WebP's is name, length and padded data.
    const length = png ? view.getUint32(at) : view.getUint32(at + 4, true);
    const chunk = bytes.subarray(at, (at += 8 + length + (png ? 4 : length % 2)));
    const name = latin1.decode(png ? chunk.subarray(4, 8) : chunk.subarray(0, 4));
    if (pictureChunks.test(name)) kept.push(chunk);
    else if (/exif/i.test(name) && turn.test(latin1.decode(chunk))) return undefined;
    // A tool that crops in place leaves the old picture's data after the end.
    if (name === 'IEND') break;
  }
  const copy = await new Blob(kept).bytes();
  if (!png) {
    // The header has the file's length, and its extended form has flags for EXIF and XMP.
    new DataView(copy.buffer).setUint32(4, copy.length - 8, true);
    if (latin1.decode(copy.subarray(12, 16)) === 'VP8X') copy[20]! &= ~0b1100;
  }
  return copy;
}

/** Upright, and with its pixels alone. */
async function redrawn({ bytes, type }: ImageFile): Promise<ImageFile['bytes']> {
  const image = await createImageBitmap(new Blob([bytes], { type }), {
    colorSpaceConversion: 'none',
  });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0);
  image.close();
  return (await canvas.convertToBlob({ type: savedAs[type] ?? type, quality: 0.92 })).bytes();
}
