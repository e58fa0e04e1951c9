import { BEYOND_THE_LIBRARY, CEL_CASES, crdWith, withRule } from './cel-cases';
import { findingsOf, webhookConfiguration, widget, widgetCrd } from './objects';

test.each(CEL_CASES)('%s holds for %j, and not for %j', (rule, accepted, refused) => {
  expect(findingsOf(withRule(rule, accepted))).toEqual([]);
  expect(findingsOf(withRule(rule, refused))).toMatchObject([
    { rule: 'cel', severity: 'error', message: `spec breaks a rule of its CRD: ${rule}.` },
  ]);
});

test.each(BEYOND_THE_LIBRARY)('%s gets no verdict, and is counted', (rule, accepted) => {
  expect(findingsOf(withRule(rule, accepted))).toMatchObject([
    {
      rule: 'cel',
      severity: 'warning',
      message: expect.stringMatching(/^1 rule of its CRD could not be run, at spec\./),
    },
  ]);
});

test('a rule about a change says nothing of a new object', () => {
  expect(findingsOf(withRule('self.low == oldSelf.low', {}))).toEqual([]);
});

test('a rule that would take too long is counted and not run', () => {
  const rule = 'self.all(a, self.all(b, self.all(c, self.all(d, a + b + c + d > 0))))';
  const crd = widgetCrd({ type: 'array', items: { type: 'integer' }, 'x-kubernetes-validations': [{ rule }] });
  expect(findingsOf([crd, widget(Array(1000).fill(1))])).toMatchObject([{ rule: 'cel', severity: 'warning' }]);
});

test('a value of the wrong type is one finding', () => {
  expect(findingsOf(withRule('self.low > 0', { low: 'a' }))).toMatchObject([{ rule: 'schema' }]);
});

test('what a webhook may mend is a warning', () => {
  const rules = [{ operations: ['CREATE'], apiGroups: ['example.com'], apiVersions: ['v1'], resources: ['widgets'] }];
  const findings = findingsOf([crdWith('self.low > 0'), widget({}), webhookConfiguration({ rules }, 'Mutating')]);
  expect(findings.filter(({ rule }) => rule === 'cel')).toMatchObject([{ severity: 'warning' }]);
});
