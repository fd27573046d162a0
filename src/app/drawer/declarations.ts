import { create } from 'zustand';
import { suppliedUniform, supplyOf } from '../../dialects/supplied.ts';
import type { Stage } from '../../glsl/problem.ts';
import { declaredUniforms, type DeclaredUniform } from '../../sketch/uniforms/declared.ts';
import { namedIn } from '../../sketch/uniforms/named.ts';
import { player } from '../started.ts';
import { useApp } from '../store.ts';
import { preferControls } from './state.ts';

/** The uniforms of the open sketch's shaders. */
export const useDeclared = create<{ uniforms: DeclaredUniform[] }>(() => ({ uniforms: [] }));

/** The opening whose sketch they were read from. */
let readFor: number | undefined;

const withoutPlaces = (uniforms: DeclaredUniform[]): string =>
  JSON.stringify(uniforms.map((uniform) => ({ ...uniform, range: undefined })));

function read(): void {
  const { verdict } = player.state.getState();
  const { opening, sketch } = useApp.getState();
  // Half-typed code can hide a declaration or garble its name, so the controls wait for it to compile.
  if (!verdict || (!verdict.compiles && readFor === opening)) return;
  const shaders = verdict.passes.flatMap((pass) => Object.values(pass.shaders));
  const uniforms = namedIn(verdict.code.sources, declaredUniforms(shaders));
  if (withoutPlaces(uniforms) !== withoutPlaces(useDeclared.getState().uniforms))
    useDeclared.setState({ uniforms });
  if (verdict.code.sources !== sketch.sources || readFor === opening) return;
  readFor = opening;
  if (!uniforms.every(supplyOf)) preferControls();
}

read();
player.state.subscribe(({ verdict }, before) => verdict !== before.verdict && read());
useApp.subscribe(({ opening }, before) => opening !== before.opening && read());

/** The first uniform that the stack feeds, preferring the whole matrix to its parts. */
export function useStackUniform(): DeclaredUniform | undefined {
  const uniforms = useDeclared((state) => state.uniforms);
  return useApp(({ sketch }) => {
    const fed = uniforms.filter(
      ({ name, type, shape }) =>
        shape.columns > 1 &&
        suppliedUniform(name, type) &&
        !sketch.uniforms.some((stored) => stored.name === name),
    );
    return fed.find(({ name }) => suppliedUniform(name)!.supply === 'matrix') ?? fed[0];
  });
}

export function useReadsResolution(stage: Stage): boolean {
  return useDeclared(({ uniforms }) =>
    uniforms.some(
      (uniform) =>
        uniform.stage === stage && suppliedUniform(uniform.name)?.supply === 'resolution',
    ),
  );
}
