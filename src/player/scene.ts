import type { Inputs } from '../plan/bindings.ts';
import type { Buffers } from '../render/buffers.ts';
import type { Scene } from '../render/renderer.ts';
import type { Texture } from '../render/samplers.ts';
import type { Channel } from '../sketch/channels/schema.ts';
import { shapeMesh } from '../sketch/geometry/mesh.ts';
import type { Media } from './media.ts';
import { type BoundPass, type Picture, readsPrevious } from './picture.ts';

/** A buffer is always one quad over the whole canvas, whatever the sketch draws. */
const plain: Pick<Scene, 'mesh' | 'drawing'> = {
  mesh: shapeMesh('quad', { primitive: 'triangles', detail: 1 }),
  drawing: { clear: [0, 0, 0, 1], blend: 'off', depthTest: false, cull: 'none' },
};

/** All that one pass draws in one frame. The buffers must have begun that frame. */
export function sceneOf(
  { sketch, model }: Picture,
  { name, program, plan, bindings, channels }: BoundPass,
  inputs: Inputs,
  buffers: Buffers,
  media: Media | undefined,
): Scene {
  function textureOf(channel: Channel): Texture | undefined {
    const { input } = channel;
    if (input.kind !== 'pass') return input.kind === 'none' ? undefined : media?.texture(channel);
    const surface = buffers.get(input.pass)?.[
      readsPrevious(name, input.pass) ? 'previous' : 'current'
    ];
    if (!surface) return undefined;
    const size: Texture['size'] = [surface.width, surface.height];
    return { handle: surface.texture, cube: false, size, time: 0, surface };
  }

  const copies = model.copies(sketch.transform, inputs);
  return {
    program,
    bindings,
    inputs: { ...inputs, channel: (sampler) => textureOf(channels.get(sampler)!) },
    feeds: program.samplers.map((sampler) => {
      const channel = channels.get(sampler.name)!;
      return { sampler, channel, texture: textureOf(channel) };
    }),
    pass: name,
    shown: name === 'fragment',
    guarded: plan.guarded,
    buffer: buffers.get(name),
    ...(name === 'fragment'
      ? { copies, mesh: model.mesh(sketch.geometry, inputs.time), drawing: sketch.drawing }
      : {
          ...plain,
          copies: copies.slice(0, 1),
          keepsDiscarded: plan.shaders.fragment.discards,
        }),
  };
}
