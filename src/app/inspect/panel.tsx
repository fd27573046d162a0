import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { passNames, sourceLabels } from '../../sketch/sources.ts';
import { Button } from '../widgets/button.tsx';
import { Segments } from '../widgets/segments.tsx';
import { inspector } from './inspector.ts';
import { PixelPage } from './pixel.tsx';
import { endProbe, probeLoops } from './probing.ts';
import { useInspect, views } from './state.ts';
import { VerticesPage } from './vertices.tsx';

const pages = { Pixel: PixelPage, Vertices: VerticesPage, Cost: CostPage };

export function InspectPanel(): ReactNode {
  const page = useInspect((state) => state.page);
  const Page = pages[page];
  return (
    <div className="inspect">
      <Segments
        className="pages"
        label="What to inspect"
        options={views.map((view) => [view, view])}
        chosen={page}
        onChoose={(view) => useInspect.setState({ page: view })}
      />
      <Page />
    </div>
  );
}

function CostPage(): ReactNode {
  const times = useInspect((state) => state.times);
  const heat = useInspect(({ probe, view }) => Boolean(probe && view.heat));
  const timed = passNames.flatMap((pass) =>
    times?.[pass] === undefined ? [] : [{ pass, ms: times[pass] }],
  );
  const longest = Math.max(...timed.map(({ ms }) => ms), 1000 / 60);
  return (
    <div className="cost">
      <h3>GPU time for a frame</h3>
      {inspector()?.canTime ? (
        <dl>
          {timed.map(({ pass, ms }) => (
            <div key={pass}>
              <dt>{sourceLabels[pass]}</dt>
              <dd>
                <span style={{ width: `${(100 * ms) / longest}%` }} />
              </dd>
              <dd>{ms.toFixed(2)} ms</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className="caption">This browser does not let pages time the GPU.</p>
      )}
      <div className="row">
        <Button
          className="outlined"
          icon={Flame}
          label="Loop heat map"
          aria-pressed={heat}
          onClick={heat ? endProbe : probeLoops}
        />
        <span className="caption">Shows how many loop iterations each pixel runs.</span>
      </div>
    </div>
  );
}
