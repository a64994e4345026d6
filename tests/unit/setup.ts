import { i18n } from '@lingui/core';
import fc from 'fast-check';

// Outside a build each message carries its English, so no catalogue has to be compiled.
i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages: {} });

// A fixed seed makes every run the same run. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });
