import { parseExpected } from '../../diff/expected';
import { readFiles } from '../../synth/read/files';

/** Upstream's programs, templates, pictures and memory requests. Ours are made anew, and a move reads the changes to theirs. */
const OWN_WORK = /\.py|\.svg|\.templates?\b|\.command(\.2)?$|^data\.warning|\.requests\.memory$/;

/** Upstream's own model registry, which ours does not follow. */
const NOT_FOLLOWED = /\/(m|model-catalog|model-registry-)\*$/;

test("every deliberate difference pins upstream's value, so that none can hide an upgrade", () => {
  const entries = readFiles(['test/upstream-differences.yaml', 'test/civo-differences.yaml']).flatMap(parseExpected);
  expect(entries.length).toBeGreaterThan(100);
  const loose = entries.filter(
    ({ object, path, pins }) =>
      !('upstream' in pins) &&
      !(path === '(object)' && NOT_FOLLOWED.test(object)) &&
      !OWN_WORK.test(path.replace('spec.template.', '')),
  );
  expect(loose.map(({ where }) => where)).toEqual([]);
  expect(entries.flatMap(({ strays }) => strays)).toEqual([]);
});
