import { icons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';

const PREFIX = 'icon:';

/** `import wolf from 'icon:wolf-head'` gives that game-icons.net drawing's SVG path, so only those used are shipped. */
export function gameIcons(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const body = icons.icons[name]?.body ?? this.error(`There is no game icon called "${name}".`);
      const path = [...body.matchAll(/ d="([^"]+)"/g)].map(([, outline]) => `M0 0${outline}`).join('');
      return `export default ${JSON.stringify(path)};`;
    },
  };
}
