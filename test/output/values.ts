import fc from 'fast-check';

/** What one YAML parser or another, or variable substitution, reads as more than text. */
const PIECES = [
  ...'$${}\\\\//"\'#:-?&*!|>%@`[],=~ \t\n\n\r._+eExXoObBny019',
  ...['\0', '\x1b', '\x7f', '\x85', '\xa0', '\u2028', '\u2029', '\ufeff', '\ufffd', '\uffff', 'é', '😀'],
  ...[
    '<<',
    '---',
    '...',
    'null',
    'Yes',
    'off',
    'TRUE',
    '.inf',
    'NaN',
    '0o755',
    '0X1F',
    '0B1',
    '1e3',
    '1:30',
    '2026-03-01',
    '10Gi',
  ],
  ...['${NAME}', ': ', ' #', '\n  ', 'word', 'constructor'],
];

const text = fc.oneof(
  { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 3 }) },
  { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }) },
  {
    weight: 3,
    arbitrary: fc.string({
      unit: fc.constantFrom('a', '# b', '- c', '---', ' ', '\t', '\n', '\n', '$', '\\'),
      maxLength: 9,
    }),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

const key = fc.oneof(
  { weight: 60, arbitrary: text },
  { weight: 1, arbitrary: text.map((start) => start.padEnd(1100, 'k')) },
);
const number = fc
  .oneof(fc.maxSafeInteger(), fc.double({ noNaN: true, noDefaultInfinity: true }))
  .map((value) => value + 0);

/** Any JSON value, with a taste for the difficult. */
export const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    text,
    fc.oneof(number, fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

/** Short texts of the signs that make numbers, dates and tags in some version of YAML. */
export const lookalike = fc
  .array(
    fc.constantFrom(
      ...'0 1 8 _ . - + e x X o b f : = << ~ 2001-1-2 T n inf'.split(' '),
      ' ',
      '\t',
      '\n',
      '\x85',
      '\u2028',
    ),
    {
      maxLength: 4,
    },
  )
  .map((parts) => parts.join(''));
