import { type ReactNode, useRef } from 'react';
import { listSteps, samePath } from '../../sketch/transform/edit.ts';
import { overviewOf } from '../../sketch/transform/ghosts.ts';
import { useEachFrame } from '../drawer/live.ts';
import { useDrawer } from '../drawer/state.ts';
import { useApp } from '../store.ts';
import { pathData, presentGhosts } from './ghosts.ts';
import { shownSize, type Space } from './view.ts';

/** A small map of the canvas and what lies around it, shown while a ghost is mostly out there. */
export function Overview({ space }: { space: Space }): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const steps = useApp(({ sketch }) => sketch.transform);
  const pointed = useDrawer((state) => state.pointed);

  useEachFrame(() => {
    const ghosts = presentGhosts(space);
    const [width, height] = shownSize();
    const box = overviewOf(
      ghosts.map(({ lines }) => lines.flat()),
      [width, height],
    );
    svg.current!.style.display = box ? '' : 'none';
    if (!box) return;
    svg.current!.setAttribute('viewBox', box.join(' '));
    const [frame, ...paths] = svg.current!.querySelectorAll('path');
    frame!.setAttribute('d', `M0 0H${width}V${height}H0z`);
    for (const path of paths) {
      const ghost = ghosts.find(({ key }) => key === path.dataset.path);
      path.setAttribute('d', pathData(ghost?.lines ?? []));
    }
  });

  return (
    <svg ref={svg} className="overview" aria-hidden>
      <path className="canvas" />
      <path data-path="" data-kind="" />
      {listSteps(steps).map(({ step, path }) => (
        <path
          key={path.join()}
          data-path={path.join()}
          data-kind={step.kind}
          data-pointed={samePath(path, pointed) ? '' : undefined}
        />
      ))}
    </svg>
  );
}
