import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { ignores: ['page.mjs'], languageOptions: { globals: globals.node } },
  { files: ['page.mjs'], languageOptions: { globals: { ...globals.browser, send: 'readonly' } } },
];
