/** The player's canvas. */
export const canvas = document.querySelector<HTMLCanvasElement>('#room canvas')!;
