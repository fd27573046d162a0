import { Check, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Inputs } from '../../plan/bindings.ts';
import { sizeText } from '../../sketch/channels/weight.ts';
import {
  type Footage,
  type Format,
  formats,
  frameCount,
  refuseFootage,
  usualClip,
} from '../../sketch/footage.ts';
import { count } from '../../sketch/limits.ts';
import { sourceLabels } from '../../sketch/sources.ts';
import { Button } from '../widgets/button.tsx';
import { Segments } from '../widgets/segments.tsx';
import { type Numbers, useClip } from './choices.ts';
import { saveSnapshot, useExportJob } from './job.ts';

const clipFormats = (['mp4', 'webm', 'gif'] as const).map((format): [Format, string] => [
  format,
  formats[format].label,
]);

interface Props {
  clip: boolean;
  moment: Inputs;
  onBusy(busy: boolean): void;
}

export function FootageForm({ clip, moment, onBusy }: Props): ReactNode {
  const own = [moment.width, moment.height].map((side) => (clip ? side + (side % 2) : side));
  const sizes: [string, string][] = [
    [own.join(), 'Canvas'],
    ...(clip
      ? []
      : [2, 4].map((times): [string, string] => [
          own.map((side) => side * times).join(),
          `${times}×`,
        ])),
    ['1920,1080', 'Full HD'],
    ['3840,2160', '4K'],
  ];
  // The numbers stay text, so that a field can be empty while it is being typed in.
  const [texts, setTexts] = useState<Numbers & { format: Format }>({
    format: clip ? 'mp4' : 'png',
    width: String(own[0]),
    height: String(own[1]),
    time: clip ? '0' : String(Number(moment.time.toFixed(3))),
    duration: String(usualClip.duration),
    fps: String(usualClip.fps),
    ...(clip && useClip.getState()),
  });
  const { format } = texts;
  const job = useExportJob(moment, onBusy);
  const number = (name: keyof Numbers): number => Number.parseFloat(texts[name]);
  const footage: Footage = {
    format,
    size: [number('width'), number('height')],
    time: number('time'),
    duration: number('duration'),
    fps: number('fps'),
  };
  const wrong = refuseFootage(footage);
  const refusal = wrong ? { ...wrong, place: undefined, held: false } : job.refusal;
  const change = (changes: Partial<typeof texts>): void => {
    setTexts({ ...texts, ...changes });
    if (clip) useClip.setState(changes);
    job.forget();
  };

  const field = (name: keyof Numbers, label: string, unit: string): ReactNode => (
    <label className="stack">
      <span>
        {label} <span className="unit">{unit}</span>
      </span>
      <input
        type="number"
        step="any"
        value={texts[name]}
        onChange={({ target }) => change({ [name]: target.value })}
      />
    </label>
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!job.running) void job.start(footage);
      }}
    >
      <fieldset disabled={job.running}>
        {clip && (
          <Segments
            label="Format"
            options={clipFormats}
            chosen={format}
            onChoose={(chosen) => change({ format: chosen })}
          />
        )}
        <Segments
          label="Usual sizes"
          options={sizes.filter(
            ([size], index) =>
              sizes.findIndex(([other]) => other === size) === index &&
              size.split(',').every((side) => Number(side) <= formats[format].side),
          )}
          chosen={footage.size.join()}
          onChoose={(size) => change({ width: size.split(',')[0], height: size.split(',')[1] })}
        />
        <div className="numbers">
          {field('width', 'Width', 'px')}
          {field('height', 'Height', 'px')}
          {field('time', clip ? 'Start' : 'Time', 's')}
          {clip && field('duration', 'Length', 's')}
          {clip && field('fps', 'Rate', 'fps')}
        </div>
      </fieldset>
      {refusal ? (
        <p role="alert" className="fault">
          {refusal.place && `${sourceLabels[refusal.place.source]}, line ${refusal.place.line}: `}
          {refusal.message}
        </p>
      ) : (
        <p>
          {clip
            ? `${count(frameCount(footage))} frames, drawn one by one, so the clip is smooth however slow the shader is. For a seamless loop, make the length the shader’s period.`
            : `Drawn afresh, at up to ${count(formats.png.side)} pixels a side. A snapshot is the canvas as it is.`}
          {job.running && ' Keep this tab in view, or the browser slows it down.'}
        </p>
      )}
      <footer>
        <progress ref={job.bar} aria-label="Export progress" hidden={!job.running} />
        <span role="status" className="row">
          {job.saved && (
            <>
              <Check className="good" aria-hidden />
              {job.saved.name} ({sizeText(job.saved.size)})
            </>
          )}
        </span>
        {refusal?.held && (
          <button type="button" className="outlined" onClick={() => job.start(footage, true)}>
            Export anyway
          </button>
        )}
        {!clip && (
          <button
            type="button"
            className="outlined"
            title="The pixels that are on the canvas now"
            onClick={saveSnapshot}
          >
            Snapshot
          </button>
        )}
        {job.running && (
          <button type="button" className="outlined" autoFocus onClick={job.cancel}>
            Cancel
          </button>
        )}
        <Button
          type="submit"
          className="primary"
          icon={Download}
          label={`Export ${formats[format].label}`}
          disabled={wrong !== undefined || job.running}
        />
      </footer>
    </form>
  );
}
