import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { download } from './download.ts';
import { expect } from './playground.ts';

/** Text that would run, or break out, wherever it was not quoted. */
export const hostile =
  '</script><script>window.ran = 1</script><!-- `${window.ran = 1}` \\n "&amp;\' $& é';

/** A software renderer draws a small window much sooner. */
export const smallWindow = { viewport: { width: 780, height: 480 } };

/** Opens the Export dialog at a tab. */
export async function exportTab({ page }, name) {
  const dialog = page.getByRole('dialog', { name: 'Export' });
  if (!(await dialog.isVisible()))
    await page.getByRole('banner').getByRole('button', { name: 'Export' }).click();
  const tab = dialog.getByRole('tab', { name });
  if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
  return dialog;
}

export async function downloaded({ page }, button) {
  return (await download(page, () => button.click())).bytes;
}

/** Fills in the form of a format, and gives the button that starts it. */
export async function askFor(app, format, fields) {
  const dialog = await exportTab(app, format === 'PNG' ? 'Image' : 'Video');
  if (format !== 'PNG') await dialog.getByRole('button', { name: format, exact: true }).click();
  for (const [label, value] of Object.entries(fields))
    await dialog.getByRole('spinbutton', { name: label }).fill(String(value));
  return dialog.getByRole('button', { name: `Export ${format}` });
}

export async function exported(app, format, fields) {
  const bytes = await downloaded(app, await askFor(app, format, fields));
  await app.page.keyboard.press('Escape');
  return format === 'PNG' ? PNG.sync.read(bytes) : bytes;
}

/** The pixels that are further than `tolerance` from `colourAt`, which takes GL's coordinates. */
export function strays({ width, height, data }, colourAt, tolerance = 1) {
  const found = [];
  for (let y = 0; y < height && found.length < 5; y++) {
    for (let x = 0; x < width && found.length < 5; x++) {
      const at = ((height - 1 - y) * width + x) * 4;
      const expected = colourAt(x, y);
      if (
        data[at + 3] !== 255 ||
        expected.some((value, part) => Math.abs(value - data[at + part]) > tolerance)
      )
        found.push({ x, y, expected, found: [...data.subarray(at, at + 4)] });
    }
  }
  return found;
}

export function expectPicture(picture, live, tolerance = 1, message = undefined) {
  expect([picture.width, picture.height], message).toEqual([live.width, live.height]);
  expect.soft(strays(picture, live.at, tolerance), message).toEqual([]);
}

/** A clip's frame count and length, and its first and last frames as the browser decodes them. */
export async function decodeClip(page, bytes) {
  const ends = (frames) =>
    frames.map((url) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')));
  const isGif = bytes.toString('latin1', 0, 3) === 'GIF';
  const decoded = await page.evaluate(
    async ({ bytes, isGif }) => {
      const copy = (source, width, height) => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        canvas.getContext('2d').drawImage(source, 0, 0);
        return canvas.toDataURL();
      };
      if (isGif) {
        const decoder = new ImageDecoder({ data: bytes, type: 'image/gif' });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frames = [];
        let seconds = 0;
        for (
          let frameIndex = 0;
          frameIndex < decoder.tracks.selectedTrack.frameCount;
          frameIndex++
        ) {
          const { image } = await decoder.decode({ frameIndex });
          frames.push(copy(image, image.displayWidth, image.displayHeight));
          seconds += image.duration / 1e6;
          image.close();
        }
        return { count: frames.length, seconds, frames: [frames[0], frames.at(-1)] };
      }
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(new Blob([bytes])),
      });
      await new Promise((resolve, reject) =>
        Object.assign(video, { onloadeddata: resolve, onerror: reject }),
      );
      const frames = [];
      for (const time of [0.001, video.duration - 0.001]) {
        await new Promise((resolve) =>
          Object.assign(video, { onseeked: resolve, currentTime: time }),
        );
        // The frame may come a little after the event.
        const probe = new OffscreenCanvas(1, 1).getContext('2d');
        while (probe.getImageData(0, 0, 1, 1).data[3] === 0) {
          await new Promise(requestAnimationFrame);
          probe.drawImage(video, 0, 0);
        }
        frames.push(copy(video, video.videoWidth, video.videoHeight));
      }
      return { seconds: video.duration, frames };
    },
    { bytes: new Uint8Array(bytes), isGif },
  );
  const [first, last] = ends(decoded.frames);
  let { count = 0 } = decoded;
  if (!isGif) {
    const track = await new Input({
      source: new BufferSource(bytes),
      formats: ALL_FORMATS,
    }).getPrimaryVideoTrack();
    for await (const _ of new EncodedPacketSink(track).packets()) count++;
    // Browsers forgive an H.264 header whose parameter set does not start with the profile it names.
    const { description } = await track.getDecoderConfig();
    if (track.codec === 'avc') expect(description[9]).toBe(description[1]);
  }
  return { count, seconds: decoded.seconds, first, last };
}
