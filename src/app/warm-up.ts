import { capabilitiesOf, createContext } from '../render/context.ts';
import { readLocal } from '../storage/local.ts';

/**
 * The first use of WebGL, of each extension and of storage waits for another process. This script
 * stands before the player in the page, so that they wait while it downloads.
 */
const gl = createContext(document.querySelector('canvas')!);
if (gl) capabilitiesOf(gl);
if (!new URLSearchParams(location.search).has('embed')) readLocal('last');
