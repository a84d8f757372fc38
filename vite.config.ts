import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './scripts/game-icons.ts';

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [react(), gameIcons()],
  worker: { format: 'es' },
  build: { outDir: '../../dist/page', emptyOutDir: true, assetsInlineLimit: 0 },
});
