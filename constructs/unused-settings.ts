/** Settings that any construct of the app may use, so that only the finished app tells whether one does. */
import type { Construct } from 'constructs';
import { type Settings, settingsError } from '../config';
import { Outbound } from './patterns/outbound';
import { VolumeClaim } from './patterns/volume-claim';

export function refuseUnusedSettings(app: Construct, settings: Settings): void {
  const { components, storage, proxy, trustedCa } = settings;
  const has = (Block: typeof Outbound | typeof VolumeClaim): boolean =>
    app.node.findAll().some((construct) => construct instanceof Block);
  const problems = [];
  // These two give the class to the claims that users make.
  if (storage.className && !components.notebooks && !components.trainer && !has(VolumeClaim)) {
    problems.push({
      path: ['storage', 'className'],
      message: 'has no effect, because nothing claims a volume. Remove it.',
    });
  }
  for (const [key, value] of Object.entries({ proxy, trustedCa })) {
    if (!value || (components.profiles && components['pod-defaults']) || has(Outbound)) continue;
    problems.push({ path: [key], message: 'has no effect, because none of these components takes it. Remove it.' });
  }
  if (problems.length > 0) throw settingsError(settings, problems);
}
