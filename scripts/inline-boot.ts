import { hash } from 'node:crypto';
import type { Plugin } from 'vite';
import { bundle } from './bundle.ts';

/** In the order in which the built page has them. */
const entries = [
  'src/app/warm-up.ts',
  'src/app/reception.ts',
  'src/app/boot.ts',
  'src/app/preset-files.ts',
];
const placeholder = '<!--boot-->';

/**
 * Monaco sets styles from script. A channel's web address is read with `fetch`, after a click, so no
 * element may reach another site.
 */
const policy = (scripts: string[]): string =>
  [
    "default-src 'self'",
    `script-src 'self' ${scripts.map((script) => `'sha256-${hash('sha256', script, 'base64')}'`).join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    'media-src blob:',
    "connect-src 'self' https:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/**
 * Bundles the player and the presets apart from the app and puts them inside the page, so that the
 * first frame needs one request. The Content-Security-Policy allows those scripts by their hashes.
 */
export function inlineBoot(): Plugin[] {
  const hide = (html: string, entry: string, index: number): string =>
    html.replace(`<script type="module" src="/${entry}"></script>`, index ? '' : placeholder);
  return [
    {
      name: 'fractile:hide-boot',
      apply: 'build',
      transformIndexHtml: { order: 'pre', handler: (html) => entries.reduce(hide, html) },
    },
    {
      name: 'fractile:inline-boot',
      apply: 'build',
      transformIndexHtml: {
        order: 'post',
        async handler(html) {
          const bundles = await Promise.all(entries.map(bundle));
          const scripts = bundles.map(({ script }) => script);
          const styles = bundles.map(({ style }) => style).join('');
          const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(scripts)}" />`;
          return html
            .replace('<title>', () => `${meta}<style>${styles}</style><title>`)
            .replace(placeholder, () => scripts.map((code) => `<script>${code}</script>`).join(''));
        },
      },
    },
  ];
}
