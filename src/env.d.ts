/** The package's version, filled in by the build. */
declare const APP_VERSION: string;

declare module '*.po' {
  export const messages: import('@lingui/core').Messages;
}
