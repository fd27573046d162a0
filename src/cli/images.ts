import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { parseShader } from '../glsl/parse.ts';
import { passesOf, readsTopDown } from '../plan/passes.ts';
import { declaredSamplers } from '../plan/samplers.ts';
import { channelOf } from '../sketch/channels/defaults.ts';
import { samePlace, withChannel } from '../sketch/channels/edit.ts';
import { guessedChannels } from '../sketch/channels/expected.ts';
import { dataAddress, type ImageFile, readImage } from '../sketch/channels/images.ts';
import { isCube } from '../sketch/channels/kinds.ts';
import type { Channel } from '../sketch/channels/schema.ts';
import { list } from '../sketch/list.ts';
import { fail, ok, type Result } from '../sketch/result.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { readBytes } from './reading.ts';

/** An argument of `render`: `photo.png`, `tex1=photo.png` or `tex1=none`. */
export interface NamedImage {
  sampler?: string;
  /** Absent for `none`. */
  file?: { name: string; data: string };
}

/** Other kinds of image count too, so that they are refused as images and not as shaders. */
export const namesImage = (argument: string): boolean =>
  /\.(png|jpe?g|jfif|webp|gif|avif|hei[cf]|bmp|tiff?|svg)$|^[\w.[\]]+=none$/i.test(argument);

export function readImages(args: string[]): Result<NamedImage[]> {
  const images: NamedImage[] = [];
  for (const argument of args) {
    const parts = existsSync(argument) ? null : /^([\w.[\]]+)=(.+)$/.exec(argument);
    const [, sampler, path = argument] = parts ?? [];
    if (path === 'none') {
      images.push({ sampler });
      continue;
    }
    const bytes = readBytes(path);
    const image = bytes.ok ? readImage(path, bytes.value as ImageFile['bytes']) : bytes;
    if (!image.ok) return image;
    images.push({ sampler, file: { name: basename(path), data: dataAddress(image.value) } });
  }
  return ok(images);
}

interface Socket {
  channel: Channel;
  cube: boolean;
}

/** The samplers that the code reads, in the order of their declarations. */
function socketsOf(sketch: Sketch): Socket[] {
  const all = passesOf(sketch).flatMap((pass) =>
    [pass.fragment, ...(pass.vertex ? [pass.vertex] : [])].flatMap((unit) => {
      const shader = parseShader(unit.text, unit.stage);
      const isRead = (path: string): boolean =>
        shader.expanded.filter(({ text }) => text === /^\w+/.exec(path)![0]).length > 1;
      return declaredSamplers(shader, unit)
        .filter(({ name, type }) => /^sampler(2D|Cube)$/.test(type) && isRead(name))
        .map(({ name, type }) => ({
          channel: channelOf(sketch.channels, pass.name, name),
          cube: type === 'samplerCube',
        }));
    }),
  );
  return all.filter(
    (socket) => socket === all.find(({ channel }) => samePlace(channel, socket.channel)),
  );
}

const standIn = ({ channel: { input } }: Socket): string | undefined =>
  input.kind === 'generated' ? input.standIn : undefined;

const isEmpty = ({ channel: { input } }: Socket): boolean => input.kind === 'none';

/** A link keeps only the name of a large image. */
const lacksImage = ({ channel: { input } }: Socket): boolean =>
  (input.kind === 'image' || input.kind === 'cubemap') && !input.data;

interface Fed {
  sketch: Sketch;
  /** The samplers that nothing was named for, and that read black. */
  unfed: string[];
  /** A sentence for each that reads something in place of an image. */
  notices: string[];
}

const namesOf = (sockets: Socket[]): string[] => [
  ...new Set(sockets.map(({ channel }) => channel.sampler)),
];

/** Gives each image to the sampler that it names, else to the next that has no input of its own. */
export function withImages(sketch: Sketch, images: NamedImage[]): Result<Fed> {
  const sockets = socketsOf(sketch);
  const guesses = guessedChannels(sketch);
  const isGuess = (channel: Channel): boolean => guesses.includes(channel);
  let open = sockets.filter(
    (socket) => isEmpty(socket) || lacksImage(socket) || standIn(socket) || isGuess(socket.channel),
  );
  let { channels } = sketch;
  for (const { sampler, file } of images.toSorted((a, b) => +!a.sampler - +!b.sampler)) {
    const name = sampler ?? open[0]?.channel.sampler;
    const targets = (sampler ? sockets : open).filter(({ channel }) => channel.sampler === name);
    if (targets.length === 0) {
      const wrong = sampler
        ? `No sampler is called ${sampler}`
        : `No sampler is left for ${file!.name}`;
      return fail(`${wrong}. The code reads ${list(namesOf(sockets)) || 'none'}.`);
    }
    open = open.filter((socket) => !targets.includes(socket));
    for (const { channel, cube } of targets) {
      const isNew = !sketch.channels.includes(channel) || isGuess(channel);
      const kind = cube || isCube(channel.input) ? 'cubemap' : 'image';
      const changed = withChannel(channels, {
        ...channel,
        ...(isNew && { filter: 'linear', flip: !readsTopDown(sketch, channel.pass) }),
        input: file ? { kind, ...file } : { kind: 'none' },
      });
      if (!changed.ok) return changed;
      channels = changed.value;
    }
  }
  const notices = open.flatMap((socket) => {
    const { sampler } = socket.channel;
    if (isGuess(socket.channel)) return `${sampler} reads the previous frame, as on GLSL Sandbox.`;
    return standIn(socket) ? `${sampler} reads a stand-in for ${standIn(socket)}.` : [];
  });
  return ok({ sketch: { ...sketch, channels }, unfed: namesOf(open.filter(isEmpty)), notices });
}
