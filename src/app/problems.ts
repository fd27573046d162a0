import { create } from 'zustand';
import { language, languageFailed } from '../editor/language-client.ts';
import type { Problem } from '../glsl/problem.ts';
import { locateProblems, type SourceProblem } from '../language/locate.ts';
import { mergeProblems } from '../language/merge.ts';
import type { Problems } from '../language/service.ts';
import { type Code, codeOf, sameCode } from '../plan/passes.ts';
import { unfedProblems } from '../plan/unfed.ts';
import type { PassVerdict, Verdict } from '../player/state.ts';
import type { Sources } from '../sketch/sources.ts';
import { channelProblems } from './drawer/channels/problems.ts';
import { latestOnly } from './latest-only.ts';
import { textures } from './media.ts';
import { player } from './started.ts';
import { useApp } from './store.ts';

interface Found {
  problems: SourceProblem[];
  /** The text that their ranges refer to. */
  sources: Sources;
  /** The browser's verdict on that text, if it was in. */
  verdict?: Verdict;
}

export const useProblems = create<Found>(() => ({
  problems: [],
  sources: useApp.getState().sketch.sources,
}));

let analysed: (Problems & { code: Code }) | undefined;

// A race with this promise, which seldom settles, would keep every answer for good.
let failed = false;
let giveUp: (() => void) | undefined;
void languageFailed.then(() => {
  failed = true;
  giveUp?.();
});

const analyse = latestOnly(async () => {
  const { sketch } = useApp.getState();
  if (analysed && sameCode(analysed.code, sketch)) return;
  // Without the analysis, the browser's own messages are still shown.
  const problems = await new Promise<Problems | undefined>((resolve) => {
    giveUp = () => resolve(undefined);
    if (failed) giveUp();
    else language.problems(codeOf(sketch)).then(resolve, giveUp);
  });
  analysed = { byPass: {}, located: [], ...problems, code: sketch };
  combine();
});

/** The browser's verdict, if it is on the present text. */
export function presentVerdict(): Verdict | undefined {
  const { verdict } = player.state.getState();
  return verdict && sameCode(verdict.code, useApp.getState().sketch) ? verdict : undefined;
}

function problemsOf(judged: PassVerdict, ours: Problem[] = []): Problem[] {
  const { pass, shaders, accepted } = judged;
  const { hold } = player.state.getState();
  const problems = mergeProblems(ours, judged, shaders);
  if (accepted.link && pass.vertex)
    problems.push(...unfedProblems(shaders, useApp.getState().sketch.geometry));
  if (accepted.link) problems.push(...channelProblems(judged, useApp.getState().sketch));
  if (hold?.loop && hold.pass === pass.name)
    problems.push({ ...hold.loop, severity: 'error', message: hold.message });
  return problems;
}

function combine(): void {
  const { sketch } = useApp.getState();
  const verdict = presentVerdict();
  if (!analysed || !sameCode(analysed.code, sketch)) {
    // The rest can wait for the analysis, but no error may stand beside a picture that runs.
    const { problems } = useProblems.getState();
    const mild = problems.filter(({ severity }) => severity !== 'error');
    if (verdict?.compiles && mild.length < problems.length)
      useProblems.setState({ problems: mild });
    return;
  }
  const { byPass, located } = analysed;
  const passes = verdict?.passes.map((judged) => {
    return { pass: judged.pass, problems: problemsOf(judged, byPass[judged.pass.name]) };
  });
  const problems = passes ? locateProblems(passes) : located;
  useProblems.setState({ problems, sources: sketch.sources, verdict });
}

export function followProblems(): void {
  useApp.subscribe(({ sketch, opening }, before) => {
    if (opening !== before.opening) useProblems.setState({ problems: [], sources: sketch.sources });
    // Not at once, or the worker would take a core from the picture.
    if (!sameCode(sketch, before.sketch)) setTimeout(analyse);
    else if (sketch.geometry !== before.sketch.geometry) combine();
  });
  player.state.subscribe(({ verdict, hold }, before) => {
    if (verdict !== before.verdict || hold !== before.hold) combine();
  });
  textures.states.subscribe(combine);
  analyse();
}
