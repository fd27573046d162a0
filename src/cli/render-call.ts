import { extname } from 'node:path';
import { overridesAt } from '../sketch/address.ts';
import type { Size } from '../sketch/canvas.ts';
import { type Footage, type Format, formats, refuseFootage, usualClip } from '../sketch/footage.ts';
import { fail, ok, type Result } from '../sketch/result.ts';
import { readCall } from './call.ts';
import { namesImage } from './images.ts';

export const usualSize: Size = [1280, 720];

export const usage = `Usage: fractile render <file or link> [images…] --output <file> [options]

Draws a shader, a vertex and a fragment shader, a sketch file or a Fractile link
with the Chrome or Chromium that is installed. CHROMIUM_PATH names another.
Put a link in quotes. Nothing is fetched from it.

Images go to the samplers in the order in which those are declared. Write
tex1=photo.png to choose the sampler, and tex1=none to leave it black.

  -o, --output FILE  a .png, .mp4, .webm or .gif; one that exists is replaced
  --size WxH         in pixels (default: the sketch's own, else ${usualSize.join('x')})
  --time S           the time of the image, or of the first frame (default 0)
  --duration S       the length of a clip (default ${usualClip.duration})
  --fps N            frames a second (default ${usualClip.fps})
  -h, --help         print this

Exit status: 0 written, 1 it could not be drawn, 2 wrong call.`;

const options = {
  output: { type: 'string', short: 'o' },
  size: { type: 'string' },
  time: { type: 'string' },
  duration: { type: 'string' },
  fps: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface RenderCall {
  paths: string[];
  images: string[];
  /** Set when the one input is not a file. */
  link?: string;
  output: string;
  /** Without a size, the sketch decides. */
  footage: Omit<Footage, 'size'> & { size?: Size };
}

export function readRenderCall(args: string[]): Result<RenderCall | 'help'> {
  const call = readCall(args, options);
  if (!call.ok) return call;
  const { values } = call.value;
  const images = call.value.paths.filter(namesImage);
  const paths = call.value.paths.filter((path) => !namesImage(path));
  if (values.help) return ok('help');
  const { output } = values;
  if (paths.length === 0) return fail('Name a shader file or a link.');
  if (output === undefined) return fail('Name the file to write with --output.');
  const format = extname(output).slice(1).toLowerCase() as Format;
  if (!Object.hasOwn(formats, format))
    return fail(`${output} must end in .png, .mp4, .webm or .gif.`);
  if (format === 'png' && (values.duration ?? values.fps))
    return fail('A PNG has one frame. For --duration and --fps, write an .mp4, .webm or .gif.');

  const link = paths.find((path) => /^(https?:\/\/|[?#]|v\d+-\d+-)/.test(path));
  if (link && paths.length > 1) return fail('A link is a whole sketch, so name it by itself.');
  const { overrides, faults } = overridesAt(
    URL.parse(link ?? '', 'https://example.org') ?? new URL('about:blank'),
  );
  if (faults[0]) return fail(faults[0]);
  const numbers = { time: overrides.time ?? 0, ...usualClip };
  for (const name of ['time', 'duration', 'fps'] as const) {
    const text = values[name];
    if (text === undefined) continue;
    if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text))
      return fail(`--${name} takes a number like 2 or 1.5, not "${text}".`);
    numbers[name] = Number(text);
  }
  const sides = values.size === undefined ? undefined : /^(\d+)[x×](\d+)$/i.exec(values.size);
  if (sides === null) return fail(`--size should read like 1920x1080, not "${values.size}".`);
  const size = sides ? (sides.slice(1).map(Number) as Size) : overrides.size;
  const footage = { format, size, ...numbers };
  return (
    refuseFootage({ ...footage, size: size ?? usualSize }) ??
    ok({ paths, images, link, output, footage })
  );
}
