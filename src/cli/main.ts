#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './server/serve';

const { values } = parseArgs({ options: { port: { type: 'string', default: '4173' } } });
const root = fileURLToPath(new URL('../dist', import.meta.url));
console.log(await serve({ root, port: Number(values.port), host: '127.0.0.1' }));
