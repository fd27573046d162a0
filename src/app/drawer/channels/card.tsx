import { FileUp, FlipVertical2, Play, Plus, Square, Trash2 } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { useStore } from 'zustand';
import type { FeedState } from '../../../media/feeds/feed.ts';
import { keyOf } from '../../../media/textures.ts';
import { samplerDeclaration } from '../../../plan/samplers.ts';
import { isCube } from '../../../sketch/channels/kinds.ts';
import type { Channel, ChannelInput } from '../../../sketch/channels/schema.ts';
import { applyFix } from '../../editing.ts';
import { textures } from '../../media.ts';
import { player } from '../../started.ts';
import { useApp } from '../../store.ts';
import { Button, IconButton } from '../../widgets/button.tsx';
import { Choice } from '../fields/choice.tsx';
import { removeChannel, setChannel } from './editing.ts';
import { plug } from './files.ts';
import { InputChoice } from './input-choice.tsx';
import { noteOn, troubleOf } from './notes.ts';
import { Preview } from './preview.tsx';
import type { Socket } from './samplers.ts';

const filters = { nearest: 'Nearest', linear: 'Linear', mipmap: 'Mipmap' };
const wraps = { clamp: 'Clamp', repeat: 'Repeat', mirror: 'Mirror' };

const canFlip = (input: ChannelInput): boolean =>
  input.kind === 'generated'
    ? !isCube(input) && input.pattern !== 'beat'
    : ['image', 'video', 'webcam', 'address'].includes(input.kind);

export function Card({ socket }: { socket: Socket }): ReactNode {
  const { channel, declared } = socket;
  const { pass, sampler, input, filter, wrap, flip } = channel;
  const sketch = useApp((state) => state.sketch);
  const state = useStore(textures.states, (states) => states.get(keyOf(input)));
  const set = (change: Partial<Channel>): void => void setChannel({ ...channel, ...change });
  const trouble = troubleOf(
    channel,
    declared?.supplied ? undefined : declared?.type,
    state,
    sketch,
  );
  const untyped = input.kind === 'address' && input.url === '';
  const note = noteOn(channel, sketch);
  const size = textures.still(input)?.size;
  return (
    <section
      className="channel"
      aria-label={`Channel ${sampler}`}
      data-pass={pass}
      data-sampler={sampler}
    >
      <Preview input={input} />
      <div className="stack">
        <header className="row">
          <code>{sampler}</code>
          {size && <span className="caption">{size.join(' × ')}</span>}
        </header>
        <div className="row input">
          <InputChoice socket={socket} />
          {state && <Switch channel={channel} state={state} disabled={untyped} />}
          <FileButton socket={socket} />
        </div>
        {input.kind === 'address' && (
          <input
            key={input.url}
            type="url"
            aria-label={`Address of ${sampler}`}
            placeholder="https://…"
            maxLength={2000}
            defaultValue={input.url}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            onBlur={({ target: { value: url } }) =>
              url !== input.url && set({ input: { ...input, url } })
            }
          />
        )}
        {input.kind !== 'none' && (
          <div className="row sampling">
            <Choice
              label="Filter"
              name={`Filter of ${sampler}`}
              options={filters}
              value={filter}
              onChange={(chosen) => set({ filter: chosen })}
            />
            {!isCube(input) && (
              <Choice
                label="Wrap"
                name={`Wrap of ${sampler}`}
                options={wraps}
                value={wrap}
                onChange={(chosen) => set({ wrap: chosen })}
              />
            )}
            {canFlip(input) && (
              <IconButton
                icon={FlipVertical2}
                label={`Flip ${sampler}`}
                title="Flip, so that the top row is at y = 1"
                aria-pressed={flip}
                onClick={() => set({ flip: !flip })}
              />
            )}
          </div>
        )}
      </div>
      {trouble && !untyped ? (
        <p className="advice">{trouble.message}</p>
      ) : (
        note && <p className="caption">{note}</p>
      )}
      {!declared?.named && <Unread socket={socket} />}
    </section>
  );
}

/** Starts and stops a device or a download. */
function Switch({
  channel: { input, sampler },
  state,
  disabled,
}: {
  channel: Channel;
  state: FeedState;
  disabled: boolean;
}): ReactNode {
  const switched = ['webcam', 'microphone', 'address'].includes(input.kind);
  if (disabled || !(switched || state.kind === 'stopped')) return null;
  const on = state.kind === 'starting' || state.kind === 'started';
  const label = on ? 'Stop' : 'Start';
  return (
    <Button
      className="outlined"
      icon={on ? Square : Play}
      label={label}
      aria-label={`${label} ${sampler}`}
      onClick={() => (on ? textures.stop(input) : textures.start(input))}
    />
  );
}

function FileButton({ socket }: { socket: Socket }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  function chosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files![0];
    target.value = '';
    if (file) void plug(file, socket);
  }
  return (
    <>
      <IconButton
        icon={FileUp}
        label={`Choose a file for ${socket.channel.sampler}`}
        title="Choose an image, video or sound"
        onClick={() => picker.current!.click()}
      />
      <input ref={picker} hidden type="file" accept="image/*,video/*,audio/*" onChange={chosen} />
    </>
  );
}

/** For a channel that the code does not name: how to read it, or else be rid of it. */
function Unread({ socket: { channel, declared } }: { socket: Socket }): ReactNode {
  const { pass, sampler, input } = channel;
  const verdict = useStore(player.state, (state) => state.verdict);
  const sources = useApp(({ sketch }) => sketch.sources);
  const judged = verdict?.passes.find((other) => other.pass.name === pass);
  const type = isCube(input) ? 'samplerCube' : 'sampler2D';
  const edit =
    judged &&
    !declared &&
    /^[a-z]\w*$/i.test(sampler) &&
    samplerDeclaration(judged.shaders.fragment, judged.pass.fragment, type, sampler);
  const lookUp =
    judged?.shaders.fragment.version === 100 ? type.replace('sampler', 'texture') : 'texture';
  return (
    <div className="advice unread">
      <p>
        {declared
          ? 'The shader does not use it yet. Read'
          : 'The shader has no such sampler. Declare it, then read'}{' '}
        it with <code>{`${lookUp}(${sampler}, ${isCube(input) ? 'direction' : 'uv'})`}</code>.
      </p>
      {edit && (
        <Button
          className="outlined"
          icon={Plus}
          label={`Declare ${sampler}`}
          disabled={verdict!.code.sources !== sources}
          onClick={() => applyFix({ title: `Declare ${sampler}`, source: pass, edits: [edit] })}
        />
      )}
      <IconButton
        icon={Trash2}
        label={`Remove ${sampler}`}
        onClick={() => removeChannel(channel)}
      />
    </div>
  );
}
