const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const typescript = require('typescript-eslint');

/** Forbids relative imports that match one of the patterns. Those in `typesOnly` may still supply types. */
function layer(files, forbidden, typesOnly = []) {
  const pattern = (regex, allowTypeImports) => ({
    regex: `^\\.\\.?/(.*/)?(${regex})(/|$)`,
    allowTypeImports,
    message: 'See the table of layers in docs/architecture.md.',
  });
  const patterns = [...forbidden.map((r) => pattern(r, false)), ...typesOnly.map((r) => pattern(r, true))];
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

const classes = 'imports/(?!kubernetes-schema|k8s$)[^/]+';

/** The folders of synth/. Each may import only from those before it. */
const steps = 'model kubernetes schema read collect foreign passes checks plan output installer gitops bundle'.split(
  ' ',
);
const later = (index) => steps.slice(index + 1).map((step) => `(?<=\\.\\./)${step}`);

const synthesis = 'synth/(?!model/source$).+';

module.exports = defineConfig(
  { ignores: ['dist', 'imports', 'lib', '.tools'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['constructs/**', 'migrations/**'],
    rules: { '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }] },
  },
  {
    files: ['constructs/components/**'],
    rules: {
      '@typescript-eslint/no-restricted-types': ['error', { types: { object: 'Give the configuration a type.' } }],
      'no-restricted-syntax': [
        'error',
        ...[
          'MethodDefinition[accessibility="private"]',
          'FunctionDeclaration NewExpression[arguments.0.name="scope"]',
        ].map((selector) => ({ selector, message: 'A part is a class that makes its objects in its constructor.' })),
      ],
    },
  },
  layer(['input/**'], ['cli|discover|config|constructs|migrations|synth|imports|verify']),
  layer(['verify/**'], ['cli|discover|config|constructs|migrations|synth|imports|input']),
  layer(['config/**'], ['cli|discover|constructs|migrations|synth|imports']),
  layer(['discover/**'], ['cli']),
  layer(['diff/**', 'marketplace/**'], ['cli|discover|config|constructs|migrations', classes]),
  layer(['synth/**'], ['cli|discover|config|constructs|diff|marketplace|migrations', classes]),
  ...steps.map((step, index) =>
    layer(
      [`synth/${step}/**`],
      ['cli|discover|config|constructs|diff|marketplace|migrations', classes, ...later(index)],
    ),
  ),
  layer(['constructs/*.ts'], ['cli|discover', synthesis]),
  layer(['constructs/installation.ts'], ['cli|discover', 'synth/(?!(model/source|bundle/cdk8s)$).+']),
  layer(['constructs/{images,releases}.ts'], ['(?!.*releases$).+']),
  layer(['constructs/crds/**'], ['cli|discover|config|synth|components|patterns|platforms', classes]),
  layer(['migrations/**'], ['cli|discover|config|components|patterns|platforms', 'synth/(?!model/|kubernetes/).+']),
  layer(['constructs/patterns/**'], ['cli|discover|config|components|platforms', synthesis], ['images']),
  layer(['constructs/components/**', 'constructs/platforms/**'], ['cli|discover', synthesis], ['config']),
);
