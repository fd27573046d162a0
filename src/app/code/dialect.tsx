import { ChevronDown, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type DialectName, dialectNames } from '../../dialects/names.ts';
import { detectedDialect } from '../../plan/passes.ts';
import type { LeftOut } from '../../sketch/left-out.ts';
import { chooseDialect } from '../editing.ts';
import { useProblems } from '../problems.ts';
import { useApp } from '../store.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { Popover } from '../widgets/popover.tsx';

const descriptions: Record<DialectName, [label: string, summary: string]> = {
  shadertoy: [
    'Shadertoy',
    'Calls mainImage, and declares iTime, iResolution and the other inputs.',
  ],
  twigl: [
    'twigl',
    'Declares r, m, t, f, b, o and FC, with hsv, rotate2D and noise. A bare body gets a main.',
  ],
  three: ['three.js', 'Declares position, normal, uv and the matrices, as a ShaderMaterial does.'],
  p5: ['p5.js', 'Feeds aPosition, aTexCoord, uModelViewMatrix and uProjectionMatrix.'],
  glslCanvas: [
    'Book of Shaders',
    'Feeds u_time, u_resolution and u_mouse. As in glslCanvas, code under BUFFER_0 draws u_buffer0.',
  ],
  sandbox: ['GLSL Sandbox', 'Feeds time, resolution, mouse, backbuffer and surfacePosition.'],
  webgl1: [
    'WebGL 1',
    'GLSL ES 1.00, with the extensions for derivatives, texture levels and depth.',
  ],
  plain: ['Plain GLSL', 'Adds nothing but a missing #version or precision.'],
};

type Pass = LeftOut['passes'][number];

export function DialectMenu(): ReactNode {
  const chosen = useApp(({ sketch }) => sketch.dialect);
  // It follows the analysis, so that no key waits for it.
  const detected = useProblems(({ sources }) => detectedDialect(sources));
  const leftOut = useApp(({ sketch }) => sketch.leftOut);
  const [viewed, view] = useState<Pass>();
  const [label, summary] = descriptions[chosen ?? detected];
  return (
    <>
      <button
        type="button"
        id="dialect-button"
        aria-label={`Dialect: ${label}`}
        title="Dialect"
        popoverTarget="dialect"
      >
        <span>{label}</span>
        <ChevronDown aria-hidden />
      </button>
      <Popover id="dialect">
        <select
          aria-label="Read the code as"
          value={chosen ?? ''}
          onChange={({ target }) =>
            chooseDialect(dialectNames.find((name) => name === target.value))
          }
        >
          <option value="">Automatic ({descriptions[detected][0]})</option>
          {dialectNames.map((name) => (
            <option key={name} value={name}>
              {descriptions[name][0]}
            </option>
          ))}
        </select>
        <p>{summary}</p>
        {leftOut?.passes.map((pass, index) => (
          <Button
            key={index}
            className="outlined"
            icon={FileText}
            label={`Read “${pass.name}”, which does not run`}
            onClick={() => view(pass)}
          />
        ))}
      </Popover>
      {viewed && (
        <Dialog title={viewed.name} onClose={() => view(undefined)}>
          <pre className="left-out" tabIndex={0}>
            {viewed.text}
          </pre>
        </Dialog>
      )}
    </>
  );
}
