/** Rules with a value for each verdict. test/cluster holds this table against a real API server. */
import { widget, widgetCrd } from './objects';

const text = { type: 'string', maxLength: 50 };
const integer = { type: 'integer' };
const list = (items: object, rest = {}) => ({ type: 'array', maxItems: 10, items, ...rest });

const properties = {
  low: integer,
  high: { ...integer, default: 10 },
  ratio: { type: 'number' },
  port: { 'x-kubernetes-int-or-string': true },
  name: text,
  maybe: { ...text, nullable: true },
  namespace: text,
  'max-age': { ...text, format: 'duration' },
  since: { ...text, format: 'date-time' },
  day: { ...text, format: 'date' },
  key: { ...text, format: 'byte' },
  tags: { type: 'object', maxProperties: 10, additionalProperties: text },
  names: list(text),
  zones: list(text, { 'x-kubernetes-list-type': 'set' }),
  parts: list({ type: 'object', properties: { size: integer } }),
};

export const CEL_CASES: [rule: string, accepted: object, refused: object][] = [
  ['self.low <= self.high', { low: 10 }, { low: 11 }],
  ['self.low > 0', { low: 1 }, {}],
  ['self.low / 2 == 1', { low: 3 }, { low: 4 }],
  ['self.ratio / 2.0 == 1.5', { ratio: 3 }, { ratio: 2 }],
  ["type(self.port) == string ? self.port == 'http' : self.port < 100", { port: 'http' }, { port: 100 }],
  ["self.name.matches('(?i)^[[:alpha:]]+$')", { name: 'Ab' }, { name: 'a1' }],
  ["self.name.lowerAscii().split('-').size() == 2", { name: 'A-b' }, { name: 'a' }],
  ['size(self.name) == 1', { name: '😀' }, { name: 'ab' }],
  ['!has(self.maybe)', { maybe: null }, { maybe: '' }],
  ["self.__namespace__ != ''", { namespace: 'a' }, { namespace: '' }],
  ["self.max__dash__age > duration('1h')", { 'max-age': '61m' }, { 'max-age': '59m' }],
  ["duration(self.name) >= duration('1ms')", { name: '1.5s' }, { name: 'soon' }],
  [
    'self.since > self.day',
    { since: '2026-01-02T00:00:01Z', day: '2026-01-02' },
    { since: '2026-01-02T00:00:00+01:00', day: '2026-01-02' },
  ],
  ['size(self.key) == 2', { key: 'aGk=' }, { key: 'aA==' }],
  [
    "self.tags.all(key, key.startsWith('a-') && self.tags[key] != '')",
    { tags: { 'a-b': 'c' } },
    { tags: { 'a-b': '' } },
  ],
  ["self.names[1] == 'b'", { names: ['a', 'b'] }, { names: ['b'] }],
  ["!('*' in self.zones && self.zones.size() > 1)", { zones: ['*'] }, { zones: ['a', '*'] }],
  [
    'self.parts.all(a, self.parts.exists_one(b, a.size == b.size))',
    { parts: [{ size: 1 }, { size: 2 }] },
    { parts: [{ size: 1 }, { size: 1 }] },
  ],
];

/** The server accepts each. */
export const BEYOND_THE_LIBRARY: [rule: string, accepted: object][] = [
  ['isURL(self.name)', { name: 'https://example.com' }],
  ["sets.contains(self.names, ['a'])", { names: ['a'] }],
  ["self.?name.orValue('a') == 'a'", {}],
  ["self.low > 0 || quantity('1Gi').isInteger()", {}],
  ["self.zones == ['a', 'b']", { zones: ['b', 'a'] }],
];

export function crdWith(...rules: string[]) {
  return widgetCrd({ type: 'object', properties, 'x-kubernetes-validations': rules.map((rule) => ({ rule })) });
}

export const withRule = (rule: string, spec: object) => [crdWith(rule), widget(spec)];
