import { stages } from '../glsl/problem.ts';
import { bind, type Binding } from '../plan/bindings.ts';
import { type Code, passesOf } from '../plan/passes.ts';
import type { Live, Plan } from '../plan/plan.ts';
import { retuned } from '../plan/retune.ts';
import type { Program } from '../render/programs.ts';
import type { Uniform } from '../render/uniforms.ts';
import { channelOf } from '../sketch/channels/defaults.ts';
import type { Channel } from '../sketch/channels/schema.ts';
import { geometryMoves } from '../sketch/geometry/mesh.ts';
import type { Sketch } from '../sketch/sketch.ts';
import { type PassName, passNames } from '../sketch/sources.ts';
import { stackMoves } from '../sketch/transform/stack.ts';
import { type DeclaredUniform, declaredUniforms } from '../sketch/uniforms/declared.ts';
import type { Model } from './model.ts';

export interface CompiledPass {
  name: PassName;
  program: Program;
  plan: Plan;
}

export interface BoundPass extends CompiledPass {
  bindings: Binding<Uniform>[];
  /** By the name of their sampler. */
  channels: Map<string, Channel>;
}

/** Whether a pass sees the previous frame of the pass that it reads, which is not yet drawn. */
export const readsPrevious = (reader: PassName, read: PassName): boolean =>
  passNames.indexOf(read) >= passNames.indexOf(reader);

/** Programs with the settings to draw them by. It outlives its text, as the last good picture. */
export class Picture {
  readonly model: Model;
  /** In the order of drawing. */
  passes: BoundPass[] = [];
  /** The channels that read something other than a pass. */
  media: Channel[] = [];
  /** The passes whose results are kept for reading. */
  kept: PassName[] = [];
  /** A frame depends on the one before it. */
  feedback = false;
  readonly #declared: DeclaredUniform[];
  #sketch: Sketch;

  constructor(passes: CompiledPass[], sketch: Sketch, model: Model) {
    this.model = model;
    this.#declared = declaredUniforms(passes.flatMap(({ plan }) => Object.values(plan.shaders)));
    this.#sketch = sketch;
    this.#bind(passes);
  }

  get sketch(): Sketch {
    return this.#sketch;
  }

  set sketch(sketch: Sketch) {
    if (sketch === this.#sketch) return;
    this.#sketch = sketch;
    this.#bind(this.passes);
  }

  /** Whether it changes with time, leaving its media aside. */
  get moves(): boolean {
    const { geometry, transform } = this.#sketch;
    const usesStack = this.follows('stack') || transform.some(({ kind }) => kind === 'repeat');
    return (
      this.feedback ||
      this.follows('clock') ||
      geometryMoves(geometry) ||
      (usesStack && stackMoves(transform))
    );
  }

  follows(input: Binding<Uniform>['follows']): boolean {
    return this.passes.some(({ bindings }) => bindings.some(({ follows }) => follows === input));
  }

  /** Takes the values of its live numbers from newer code, if nothing else in that has changed. */
  retune(code: Code): boolean {
    if (!this.passes.some(({ plan }) => plan.live)) return false;
    const units = passesOf(code);
    const passes: CompiledPass[] = [];
    for (const [index, pass] of this.passes.entries()) {
      if (units[index]?.name !== pass.name) return false;
      const live: Live = {};
      for (const stage of stages) {
        const { text } = pass.plan.shaders[stage];
        const numbers = retuned(
          text,
          pass.plan.live?.[stage] ?? [],
          units[index][stage]?.text ?? text,
        );
        if (!numbers) return false;
        if (numbers.length > 0) live[stage] = numbers;
      }
      passes.push({ ...pass, plan: { ...pass.plan, live } });
    }
    if (units.length === passes.length) this.#bind(passes);
    return units.length === passes.length;
  }

  hasProgramsOf({ passes }: Picture): boolean {
    return (
      passes.length === this.passes.length &&
      this.passes.every(
        ({ name, program }, index) =>
          name === passes[index]!.name && program === passes[index]!.program,
      )
    );
  }

  /** True when the texts differ only in what changes no pixel. A comment can give a default. */
  looksLike(other: Picture): boolean {
    return (
      this.hasProgramsOf(other) && this.model === other.model && this.#values() === other.#values()
    );
  }

  #values(): string {
    return JSON.stringify([
      this.#declared.map(({ annotation }) => annotation),
      this.passes.map(({ plan }) =>
        Object.values(plan.live ?? {}).map((numbers) => numbers.map(({ value }) => value)),
      ),
    ]);
  }

  #bind(passes: CompiledPass[]): void {
    const { uniforms, channels } = this.#sketch;
    this.passes = passes.map(({ name, program, plan }) => {
      const bindings = bind(program.uniforms, this.#declared, uniforms, plan.live);
      const samplers = [
        ...program.samplers.map((sampler) => sampler.name),
        ...bindings.flatMap(({ sampler }) => sampler ?? []),
      ];
      const read = samplers.map(
        (sampler) => [sampler, channelOf(channels, name, sampler)] as const,
      );
      return { name, program, plan, bindings, channels: new Map(read) };
    });
    const all = this.passes.flatMap((pass) => [...pass.channels.values()]);
    const reads = all.flatMap(({ pass, input }) =>
      input.kind === 'pass' ? [{ reader: pass, read: input.pass }] : [],
    );
    this.media = all.filter(({ input }) => input.kind !== 'pass' && input.kind !== 'none');
    this.feedback = reads.some(({ reader, read }) => readsPrevious(reader, read));
    this.kept = passes
      .map(({ name }) => name)
      .filter((name) => name !== 'fragment' || reads.some(({ read }) => read === name));
  }
}
