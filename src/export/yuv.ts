import type { Size } from '../sketch/canvas.ts';

export const bt709: VideoColorSpaceInit = {
  primaries: 'bt709',
  transfer: 'bt709',
  matrix: 'bt709',
  fullRange: false,
};

const [redShare, blueShare] = [0.2126, 0.0722];

/** RGBA rows from the bottom up, as the three planes of I420 in `bt709`, from the top down. */
export function toI420(pixels: Uint8Array, [width, height]: Size): Uint8ClampedArray<ArrayBuffer> {
  const blocks = Math.ceil(width / 2) * Math.ceil(height / 2);
  const planes = new Uint8ClampedArray(width * height + 2 * blocks);
  let block = width * height;
  for (let top = 0; top < height; top += 2) {
    for (let left = 0; left < width; left += 2, block++) {
      let blueExcess = 0;
      let redExcess = 0;
      for (let corner = 0; corner < 4; corner++) {
        const x = Math.min(left + (corner & 1), width - 1);
        const y = Math.min(top + (corner >> 1), height - 1);
        const at = ((height - 1 - y) * width + x) * 4;
        const red = pixels[at]!;
        const green = pixels[at + 1]!;
        const blue = pixels[at + 2]!;
        const luma = green + redShare * (red - green) + blueShare * (blue - green);
        planes[y * width + x] = 16 + (luma * 219) / 255;
        blueExcess += (blue - luma) / 4;
        redExcess += (red - luma) / 4;
      }
      planes[block] = 128 + (blueExcess * 112) / 255 / (1 - blueShare);
      planes[block + blocks] = 128 + (redExcess * 112) / 255 / (1 - redShare);
    }
  }
  return planes;
}
