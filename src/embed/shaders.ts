import { suppliedUniform } from '../dialects/supplied.ts';
import { hasQualifier } from '../glsl/ast.ts';
import type { ParsedShader } from '../glsl/parse.ts';
import type { Player } from '../player/player.ts';
import type { PlayerState } from '../player/state.ts';
import type { Sketch } from '../sketch/sketch.ts';

/** The shaders of every pass. It waits for good if they do not compile. */
export function compiledShaders({ state }: Player): Promise<ParsedShader[]> {
  return new Promise((resolve) => {
    function take({ verdict }: PlayerState): void {
      if (verdict?.compiles)
        resolve(verdict.passes.flatMap(({ shaders }) => Object.values(shaders)));
    }
    state.subscribe(take);
    take(state.getState());
  });
}

/** A rough answer, which spares most embeds the code that gives the exact one. */
export function mayHaveKnobs({ transform, uniforms }: Sketch, shaders: ParsedShader[]): boolean {
  const isOwn = (node: ParsedShader['declarations'][number]): boolean =>
    node.kind === 'variables' &&
    hasQualifier(node, 'uniform') &&
    !node.type.name.name.includes('sampler') &&
    node.declarators.some(({ name }) => !suppliedUniform(name.name, node.type.name.name));
  return (
    transform.length + uniforms.length > 0 ||
    shaders.some(({ declarations }) => declarations.some(isOwn))
  );
}
