import preact from '@preact/preset-vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };

const define = { APP_VERSION: JSON.stringify(packageJson.version) };

const app: ViteUserConfig = {
  base: './',
  define,
  plugins: [preact()],
  worker: { format: 'es' },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
  },
};

const command: ViteUserConfig = {
  define,
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: { input: { surefoot: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
