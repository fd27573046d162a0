import { qualifierWords, statementWords, typeWords, type Version, words } from '../words.ts';

const reservedInBoth = `asm class union enum typedef template this goto inline noinline volatile public static
  extern external interface long short double half fixed unsigned superp input output sizeof cast
  namespace using hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler1D sampler1DShadow
  sampler2DRect sampler3DRect sampler2DRectShadow samplerExternalOES`;

const images = ['1D', '2D', '3D', 'Cube', '1DArray', '2DArray', 'Buffer'].flatMap((shape) =>
  ['', 'i', 'u'].map((prefix) => `${prefix}image${shape}`),
);

/** Words that mean nothing yet, but cannot be names. */
const reservedWords: Record<Version, ReadonlySet<string>> = {
  100: words(`${reservedInBoth} packed sampler3D sampler2DShadow`),
  300: words(`${reservedInBoth} ${images.join(' ')} coherent restrict readonly writeonly resource
    atomic_uint noperspective patch sample subroutine common partition active filter
    image1DShadow image2DShadow image1DArrayShadow image2DArrayShadow
    sampler1DArray sampler1DArrayShadow isampler1D isampler1DArray usampler1D usampler1DArray
    isampler2DRect usampler2DRect samplerBuffer isamplerBuffer usamplerBuffer
    sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray`),
};

const keywordsOf = (version: Version, more: string): ReadonlySet<string> =>
  new Set([
    ...typeWords[version],
    ...qualifierWords[version],
    ...statementWords,
    ...words(`true false default ${more}`),
  ]);

export const keywords: Record<Version, ReadonlySet<string>> = {
  100: keywordsOf(100, ''),
  300: keywordsOf(300, 'case'),
};

/** Whether the language keeps this name from the user. */
export function isReserved(name: string, version: Version): boolean {
  return (
    keywords[version].has(name) ||
    reservedWords[version].has(name) ||
    /^(?:gl|_?webgl)_|__/.test(name)
  );
}
