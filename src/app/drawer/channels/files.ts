import { withoutNotes } from '../../../media/anonymous.ts';
import { decodeCubemap, decodeImage } from '../../../media/decode.ts';
import { channelOf } from '../../../sketch/channels/defaults.ts';
import { samePlace, tooManyImageBytes } from '../../../sketch/channels/edit.ts';
import { dataAddress, isImage, readImage } from '../../../sketch/channels/images.ts';
import { isCube } from '../../../sketch/channels/kinds.ts';
import { mediaLimits } from '../../../sketch/channels/limits.ts';
import type { Channel, ChannelInput } from '../../../sketch/channels/schema.ts';
import { bytesOf } from '../../../sketch/channels/weight.ts';
import { limits } from '../../../sketch/limits.ts';
import { fail, ok, type Result } from '../../../sketch/result.ts';
import { textures } from '../../media.ts';
import { player } from '../../started.ts';
import { prefer, showAlert, useApp } from '../../store.ts';
import { useDrawer } from '../state.ts';
import { setChannel } from './editing.ts';
import { passOf, type Socket, socketsOf, useSamplers } from './samplers.ts';

const endings = {
  image: /\.(png|jpe?g|jfif|webp|gif|avif|hei[cf]|bmp|tiff?|svg)$/i,
  video: /\.(mp4|m4v|mov|webm|ogv|mkv|avi)$/i,
  audio: /\.(mp3|wav|ogg|oga|opus|flac|m4a|aac|weba|aiff?)$/i,
};
type Kind = keyof typeof endings;

/** By name, since systems guess odd types for the endings of shaders. */
const kindOf = ({ name }: File): Kind | undefined =>
  (Object.keys(endings) as Kind[]).find((kind) => endings[kind].test(name));

export const isMedia = (file: File): boolean => kindOf(file) !== undefined;

const takesCube = ({ declared, channel }: Socket): boolean =>
  declared && !declared.supplied ? declared.type === 'samplerCube' : isCube(channel.input);

async function inputFor(file: File, socket: Socket): Promise<Result<ChannelInput>> {
  const name = file.name.slice(0, limits.title);
  const kind = kindOf(file) ?? 'image';
  if (kind !== 'image') return ok({ kind, name, bytes: file.size });
  if (file.size > mediaLimits.imageBytes) return fail(tooManyImageBytes(name, file.size));
  const bytes = await file.bytes().catch(() => undefined);
  if (!bytes) return fail(`${name} could not be read.`);
  if (!isImage(bytes)) {
    return fail(
      `${name} is not a shader, nor a PNG, JPEG, WebP, GIF or AVIF image. It may be damaged.`,
    );
  }
  const image = readImage(name, bytes);
  if (!image.ok) return image;
  const cube = takesCube(socket);
  // A bad file must not take the place of a good one. Aborted, this checks but paints no faces.
  const decoded = await (cube ? decodeCubemap : decodeImage)(
    name,
    image.value,
    AbortSignal.abort(),
  );
  const kept = decoded.ok ? await withoutNotes(name, image.value) : decoded;
  return kept.ok
    ? ok({ kind: cube ? 'cubemap' : 'image', name, data: dataAddress(kept.value) })
    : kept;
}

/** Says whether the socket now reads the file. */
export async function plug(file: File, socket: Socket): Promise<boolean> {
  const { opening } = useApp.getState();
  const input = await inputFor(file, socket);
  if (opening !== useApp.getState().opening) return false;
  showAlert(input.ok ? undefined : input.message);
  if (!input.ok) return false;
  const { value } = input;
  if (value.kind === 'video' || value.kind === 'audio') textures.supply(value, file);
  return setChannel({ ...socket.channel, input: value });
}

const sounds = ({ kind, ...input }: ChannelInput): boolean =>
  kind === 'audio' || kind === 'microphone' || ('pattern' in input && input.pattern === 'beat');

/** Browsers call every pasted image this, so it does not tell that two are the same. */
const clipboardName = 'image.png';

/** How well a socket suits a file: the lower the better, and not at all if undefined. */
function rank(file: File, socket: Socket): number | undefined {
  const { declared, channel } = socket;
  const { input } = channel;
  const kind = kindOf(file);
  if (takesCube(socket) && kind !== 'image') return undefined;
  const isAnother = file.name === clipboardName && bytesOf(input) > 0;
  if ('name' in input && input.name === file.name && !isAnother) return 0;
  if (input.kind === 'pass' || input.kind === 'keyboard') return undefined;
  if (input.kind !== 'none' && sounds(input) !== (kind === 'audio')) return undefined;
  const unused = !declared?.named;
  return 1 + Number(input.kind !== 'none') + 2 * Number(takesCube(socket)) + 8 * Number(unused);
}

const newNames = { image: 'uImage', video: 'uVideo', audio: 'uSound' };

/** The best socket for a file. If none suits, a new one, which the panel offers to declare. */
function socketFor(file: File, taken: Channel[]): Socket {
  const { sketch, front } = useApp.getState();
  const pass = passOf(front);
  const all = socketsOf(useSamplers.getState().samplers, sketch.channels);
  const [best] = all
    .filter(({ channel }) => !taken.some((other) => samePlace(other, channel)))
    .flatMap((socket) => {
      const score = rank(file, socket);
      return score === undefined
        ? []
        : [{ socket, score: score && score + 4 * Number(socket.channel.pass !== pass) }];
    })
    .sort((a, b) => a.score - b.score);
  if (best) return best.socket;
  const base = newNames[kindOf(file)!];
  let sampler = base;
  for (let count = 2; all.some(({ channel }) => samePlace(channel, { pass, sampler })); count++)
    sampler = base + count;
  return { channel: channelOf([], pass, sampler) };
}

/** Resolves once the samplers of the present text are known, or never will be. */
function judged(): Promise<void> {
  return new Promise((resolve) => {
    const stop = player.state.subscribe(check);
    function check(): void {
      if (player.state.getState().pending) return;
      stop();
      resolve();
    }
    check();
  });
}

/** Gives each file a sampler. One dropped on a channel's card goes to that channel. */
export async function takeMedia(files: File[], target?: EventTarget | null): Promise<void> {
  const card =
    target instanceof Element ? target.closest<HTMLElement>('[data-sampler]')?.dataset : undefined;
  await judged();
  const taken: Channel[] = [];
  for (const file of files) {
    const aimedAt = socketsOf(
      useSamplers.getState().samplers,
      useApp.getState().sketch.channels,
    ).find(({ channel }) => channel.pass === card?.pass && channel.sampler === card.sampler);
    const socket = (taken.length === 0 && aimedAt) || socketFor(file, taken);
    if (!(await plug(file, socket))) return;
    taken.push(socket.channel);
    const { front, sketch } = useApp.getState();
    const { pass } = socket.channel;
    if (passOf(front) !== pass && sketch.sources[pass] !== undefined)
      useApp.setState({ front: pass });
    useDrawer.setState({ panel: 'Channels' });
    prefer({ drawerOpen: true });
  }
}
