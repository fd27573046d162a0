/**
 * Resolves once the GPU has done all that was sent to it, or the context is lost. Asking WebGL for
 * any result before then would block the page, and with it the editor.
 */
export async function gpuDone(gl: WebGL2RenderingContext, usualMs?: number): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  await until(() => gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED, usualMs);
  gl.deleteSync(fence);
}

/** Work may have become quicker since it was timed, so it is never left alone for longer. */
const longestNapMs = 32;

/**
 * WebGL has no events for finished work, and updates its answers only between tasks. Asking takes
 * time from a software renderer, so it starts only when most of the work's usual time has passed.
 */
export async function until(done: () => boolean, usualMs = 0): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  let napMs = Math.max(1, Math.min(usualMs * 0.75, longestNapMs));
  do {
    await new Promise((resolve) => {
      // A timer set from within a timer is held to 4 ms; one set from a message is not.
      port1.onmessage = resolve;
      setTimeout(() => port2.postMessage(null), napMs);
    });
    napMs = 1;
  } while (!done());
  port1.close();
}
