import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const INK = '#14121c';
const RARE_FONTS = /\/(names|hant)-[^/]*\.woff2$/;

/** Writes the manifest and a service worker that holds one whole version of the game. */
export function offline(): Plugin[] {
  return VitePWA({
    // src/app/updates.ts registers the worker, and decides when a new version takes over.
    registerType: 'prompt',
    injectRegister: false,
    manifest: {
      name: '地府游戏 · Underworld',
      short_name: '地府游戏',
      description: '掷骰引魂，执掌地府。Roll the dice, escort the dead and rule the underworld.',
      lang: 'zh-Hans',
      categories: ['games'],
      background_color: INK,
      theme_color: INK,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'],
      // Megabytes of which most players need one or two files, so those are kept as they are used.
      globIgnores: ['**/{names,hant}-*.woff2'],
      runtimeCaching: [
        { urlPattern: RARE_FONTS, handler: 'CacheFirst', options: { cacheName: 'name-fonts' } },
      ],
      // Only the page itself: another site may live in a folder beneath ours.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
