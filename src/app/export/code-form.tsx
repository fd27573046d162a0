import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { p5 } from '../../export/code/p5.ts';
import { shaders } from '../../export/code/shaders.ts';
import { shadertoy } from '../../export/code/shadertoy.ts';
import { webgl2 } from '../../export/code/webgl2.ts';
import type { Inputs } from '../../plan/bindings.ts';
import { download, fileName } from '../download.ts';
import { player } from '../started.ts';
import { useApp } from '../store.ts';
import { Button } from '../widgets/button.tsx';
import { Caution } from '../widgets/caution.tsx';
import { Segments } from '../widgets/segments.tsx';

const targets = { Shaders: shaders, WebGL2: webgl2, 'p5.js': p5, Shadertoy: shadertoy };
type Name = keyof typeof targets;
const names = Object.keys(targets) as Name[];

/** A fine mesh is megabytes of numbers, which would take seconds to lay out. */
const shownLength = 30_000;

export function CodeForm({ moment }: { moment: Inputs }): ReactNode {
  const sketch = useApp((state) => state.sketch);
  const faulty = useStore(player.state, ({ verdict }) => verdict?.compiles === false);
  const [target, setTarget] = useState<Name>('Shaders');
  const [chosen, setChosen] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const listing = useMemo(
    () => (faulty ? undefined : targets[target](sketch, moment)),
    [faulty, target, sketch, moment],
  );
  if (!listing) {
    return (
      <p role="alert" className="fault">
        The sketch has an error. Mend it first, so that the code will run.
      </p>
    );
  }

  const { files, missing } = listing;
  const { name, text } = files.find((file) => file.name === chosen) ?? files[0]!;
  const named = (one: string): string => (one.startsWith('.') ? fileName(sketch, one) : one);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => getSelection()!.selectAllChildren(document.getElementById('exported-code')!),
    );
  return (
    <>
      <Segments
        label="Target"
        options={names.map((one) => [one, one])}
        chosen={target}
        onChoose={setTarget}
      />
      <pre id="exported-code" role="region" aria-label="Exported code" tabIndex={0}>
        {text.length > shownLength ? `${text.slice(0, shownLength)}\n…` : text}
      </pre>
      {missing.map((sentence) =>
        target === 'Shaders' ? (
          <p key={sentence}>{sentence}</p>
        ) : (
          <Caution key={sentence}>{sentence}</Caution>
        ),
      )}
      <footer>
        {files.length > 1 ? (
          <select
            aria-label="File"
            value={name}
            onChange={(event) => setChosen(event.target.value)}
          >
            {files.map((file) => (
              <option key={file.name} value={file.name}>
                {named(file.name)}
              </option>
            ))}
          </select>
        ) : (
          <span className="name">{named(name)}</span>
        )}
        <Button
          className="outlined"
          icon={copied === text ? Check : Copy}
          label={copied === text ? 'Copied' : 'Copy'}
          onClick={copy}
        />
        <Button
          className="primary"
          icon={Download}
          label="Download"
          onClick={() =>
            download(named(name), new Blob([text], { type: 'application/octet-stream' }))
          }
        />
      </footer>
    </>
  );
}
