import { CircleAlert, Hand, Snail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Status, statusOf } from '../../player/state.ts';
import { actions } from '../actions.ts';
import { useProblems } from '../problems.ts';
import { player } from '../started.ts';

/** `Error` waits the moment that it takes for Problems to say why. */
function useStatus(): Status {
  const explained = useProblems(({ verdict }) => verdict);
  return useStore(player.state, (state) => {
    const status = statusOf(state);
    return status === 'Error' && state.verdict !== explained ? 'Compiling' : status;
  });
}

export function StatusLine(): ReactNode {
  const status = useStatus();
  const detail = useStore(player.state, ({ context, hold, painted, scale }) => {
    if (context === 'missing') return 'no WebGL2';
    if (status === 'Error') return painted && 'the picture is out of date';
    return (
      hold?.summary ?? (scale < 1 && status !== 'Compiling' && 'slow, so at a lower resolution')
    );
  });
  return (
    <div role="status" aria-label="Shader status" className="status" data-status={status}>
      {status}
      {/* Sighted users have the notice on the picture. */}
      {detail && <span className="unseen">: {detail}</span>}
    </div>
  );
}

/** Says, on the picture itself, why it is not what the code describes. */
export function Notice(): ReactNode {
  const { context, hold, painted, verdict, scale, progress } = useStore(player.state);
  if (context === 'missing') {
    return (
      <Card title="This browser has no WebGL2">
        <p>
          Shaders cannot be drawn here, but you can still edit, check and share them. Turning on
          hardware acceleration in the browser’s settings often helps.
        </p>
      </Card>
    );
  }
  if (hold) {
    return (
      <Card title={`Held: ${hold.summary}`} icon={<Hand aria-hidden />}>
        <p>{hold.message}</p>
        {painted && <p>The picture behind this is out of date.</p>}
        {!hold.final && (
          <button type="button" className="outlined" onClick={actions.runAnyway.run}>
            Run anyway
          </button>
        )}
      </Card>
    );
  }
  if (context === 'lost') {
    return (
      <Card title="The browser reset its graphics">
        <p>The picture returns when the browser allows it. If it does not, reload the page.</p>
      </Card>
    );
  }
  if (verdict && !verdict.compiles) {
    return painted ? (
      <p className="notice stale">
        <CircleAlert aria-hidden /> Out of date: this is the last picture that compiled
      </p>
    ) : (
      <Card title="Nothing to draw yet">
        <p>The shader has an error. The list under the code says what it is, and where.</p>
      </Card>
    );
  }
  if (progress === undefined && scale === 1) return null;
  return (
    <p className="notice">
      <Snail aria-hidden />
      {progress === undefined
        ? `Slow shader: drawing at ${Math.round(scale * 100)}% resolution`
        : `Slow shader: ${Math.round(progress * 100)}% of the frame is drawn`}
    </p>
  );
}

function Card(props: { title: string; icon?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="notice card">
      <strong className="row">
        {props.icon ?? <CircleAlert aria-hidden />}
        {props.title}
      </strong>
      {props.children}
    </div>
  );
}
