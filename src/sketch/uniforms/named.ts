import { survey } from '../../dialects/survey.ts';
import type { Sources } from '../sources.ts';
import type { DeclaredUniform } from './declared.ts';

/** The variable that a path such as `lights[1].colour` lies in. */
export const rootName = ({ name }: { name: string }): string => name.split(/[.[]/)[0]!;

/** A dialect declares all of its uniforms, of which the sources name a few. */
export function namedIn(sources: Sources, uniforms: DeclaredUniform[]): DeclaredUniform[] {
  const texts = Object.values(sources).map((text = '') => survey(text));
  return uniforms.filter((uniform) => texts.some((text) => text.has(rootName(uniform))));
}
