import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import supportedApis from './plugins/supported-apis.js';

/** From the top down. */
const layers = ['app', 'features', 'chess', 'ui', 'data', 'platform'];

const upward = layers.slice(1).map((layer, above) => ({
  target: `src/${layer}`,
  from: layers.slice(0, above + 1).map((higher) => `src/${higher}`),
  message: `A layer imports only those below it: ${layers.join(', ')}.`,
}));
const sideways = readdirSync(`${import.meta.dirname}/src/features`).map((feature) => ({
  target: `src/features/${feature}`,
  from: 'src/features',
  except: [feature],
  message: 'One feature never imports another. Move what they share down a layer.',
}));

export default defineConfig(
  { ignores: ['dist', 'src/platform/wasm', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': hooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    plugins: { 'import-x': imports },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js'] })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: [...upward, ...sideways] }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'no-restricted-globals': [
        'error',
        { name: 'print', message: 'Use printPage, which also works inside other apps.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'location', property: 'replace', message: 'Use replaceScreen, or Back loses count of its steps.' },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    plugins: { browsers: { rules: { 'supported-apis': supportedApis } } },
    // `platform/older` provides these.
    rules: {
      'browsers/supported-apis': ['error', ['at', 'hasOwn', 'BroadcastChannel', 'postMessage', 'showModal', 'close']],
    },
  },
  {
    files: ['src/app/before.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx', 'npm/src/*.ts', 'tools/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
);
