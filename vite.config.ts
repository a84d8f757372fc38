import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { gameIcons } from './scripts/game-icons.ts';
import { offline } from './scripts/offline.ts';

export default defineConfig(({ mode }) => ({
  root: 'src/web',
  base: './',
  plugins: [react(), gameIcons(), mode === 'static' && offline()],
  worker: { format: 'es' },
  build: { outDir: mode === 'static' ? '../../site' : '../../dist/page', emptyOutDir: true, assetsInlineLimit: 0 },
}));
