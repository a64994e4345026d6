import { defineConfig } from '@lingui/cli';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [{ path: '<rootDir>/src/i18n/{locale}', include: ['src'] }],
  // Line numbers would change the catalogue with every edit of the source.
  formatOptions: { lineNumbers: false },
});
