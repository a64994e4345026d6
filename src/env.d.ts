/** The package's version, filled in by the build. */
declare const APP_VERSION: string;
