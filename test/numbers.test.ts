/** JavaScript would round a large integer without a word. */
import { stageManifests } from '../synth/bundle/stage';
import { parseManifests } from '../synth/read';
import { widgetCrd, yamlOf } from './checks/objects';
import { load, problemsOf } from './config/files';

const LARGE = '12345678901234567890';

test('settings refuse one where it would stay a number, and keep it where it is text', () => {
  expect(problemsOf(`auth: { connectors: [{ type: ldap, id: a, config: { id: ${LARGE} } }] }`)).toContainEqual(
    expect.stringContaining('config.id is too large to be kept exactly. Put it in quotes'),
  );
  expect(load(`workloads: { dex: { env: { ID: ${LARGE} } } }`).workloads.dex.env).toEqual({ ID: LARGE });
});

test("stage refuses one in an object, and not as a CRD's bound", () => {
  const widget = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: { name: a }\nspec: 9007199254740993\n';
  const text = yamlOf(widget, widgetCrd({ type: 'integer', maximum: 2 ** 63 }));
  expect(stageManifests(parseManifests([{ file: 'in.yaml', text }]), 'a').findings).toMatchObject([
    { rule: 'large-number', severity: 'error', origin: { line: 4 } },
  ]);
});
