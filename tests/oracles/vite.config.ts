// Bundles the command line and the probe for the Python checks.
import { defineConfig, mergeConfig } from 'vite';
import product from '../../vite.config.ts';

export default defineConfig((environment) =>
  mergeConfig(product(environment), {
    build: { rolldownOptions: { input: { probe: 'tests/oracles/probe.ts' } } },
  }),
);
