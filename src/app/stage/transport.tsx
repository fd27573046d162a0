import './stage.css';
import { Maximize, Pause, Play, SkipBack, StepForward } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { actions, tooltip } from '../actions.ts';
import { player } from '../started.ts';
import { IconButton } from '../widgets/button.tsx';
import { CanvasSize } from './canvas-size.tsx';
import { StatusLine } from './status.tsx';

/** The readouts change this often, and write to the page directly, so React never renders per frame. */
const readoutMs = 100;
/** Without a GPU each change takes time from the picture, so with fewer frames it is once a second. */
const framesPerReadout = 5;
const frameRateMs = 1000;
/** The scrubber's span, which doubles whenever the time outgrows it. */
const firstSpan = 30;

export function Transport(): ReactNode {
  const playing = useStore(player.state, (state) => state.playing);
  const { play, restart, step, fullScreen } = actions;
  return (
    <>
      <IconButton icon={SkipBack} label="Restart" title={tooltip(restart)} onClick={restart.run} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        title={tooltip(play)}
        onClick={play.run}
      />
      <IconButton icon={StepForward} label={step.label} title={tooltip(step)} onClick={step.run} />
      <Readouts />
      <CanvasSize />
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label={fullScreen.label} onClick={fullScreen.run} />
      )}
      <StatusLine />
    </>
  );
}

function Readouts(): ReactNode {
  const slider = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const frameRate = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    // Writing even the same value repaints the page, which a paused sketch must not do.
    function write(input: HTMLInputElement, key: 'value' | 'max', text: string): void {
      if (input[key] !== text) input[key] = text;
    }
    let [frames, pace, shown] = [0, 0, Infinity];
    let second = { start: performance.now(), frames: 0 };
    const stop = player.onFrame(() => frames++);
    function show(): void {
      const { time } = player;
      const { moves, playing } = player.state.getState();
      pace = (pace + frames) / 2;
      second.frames += frames;
      frames = 0;
      const elapsed = performance.now() - second.start;
      if (elapsed >= frameRateMs) {
        const text = `${moves && playing ? Math.round((second.frames * 1000) / elapsed) : '–'} fps`;
        if (frameRate.current!.textContent !== text) frameRate.current!.textContent = text;
        second = { start: performance.now(), frames: 0 };
      } else if (player.software && playing && pace < framesPerReadout && time >= shown) {
        return;
      }
      shown = time;
      if (document.activeElement !== field.current) write(field.current!, 'value', time.toFixed(2));
      // A span that changed under the pointer would make the time run away.
      if (slider.current!.matches(':active')) return;
      const doublings = Math.max(0, Math.ceil(Math.log2(Math.max(time, 1) / firstSpan)));
      write(slider.current!, 'max', String(firstSpan * 2 ** doublings));
      write(slider.current!, 'value', String(Number(time.toFixed(3))));
    }
    show();
    const timer = setInterval(show, readoutMs);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, []);

  function seek({ target }: { target: HTMLInputElement }): void {
    if (!Number.isFinite(target.valueAsNumber)) return;
    player.play(false);
    player.seek(target.valueAsNumber);
  }
  return (
    <>
      <input
        ref={slider}
        className="scrubber"
        type="range"
        min={0}
        step="any"
        aria-label="Scrub time"
        onChange={seek}
      />
      <label className="time">
        <input ref={field} type="number" step="any" aria-label="Time in seconds" onChange={seek} />s
      </label>
      <span
        ref={frameRate}
        className="frame-rate"
        title="Frames per second. A still picture is drawn only when it changes."
      >
        – fps
      </span>
    </>
  );
}
