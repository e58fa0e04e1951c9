import { parseDocument } from 'yaml';
import { textAt } from '../synth/model/json';
import { type AppFiles, manifestOf } from './rules';

/** The marketplace wants an e-mail address or a Twitter handle. */
export function isContact(maintainer: string): boolean {
  return /^(@\w+|[\w.+'-]+@[\w-]+(\.[\w-]+)+)$/.test(maintainer);
}

export function maintainerOf(app: AppFiles): string | undefined {
  return textAt(manifestOf(app), 'maintainer');
}

/** The bundle, with the logo that the listing already has, and its maintainer unless another is named. */
export function withIdentityOf(listed: AppFiles, bundle: AppFiles, maintainer = maintainerOf(listed)): AppFiles {
  const app = new Map(bundle);
  const logo = listed.get('logo.png');
  if (logo) app.set('logo.png', logo);

  const manifest = bundle.get('manifest.yaml');
  if (maintainer && manifest && maintainer !== maintainerOf(bundle)) {
    // Edited in place, so that the other lines stay as they are.
    const document = parseDocument(manifest.content.toString());
    document.set('maintainer', maintainer);
    app.set('manifest.yaml', { ...manifest, content: Buffer.from(document.toString({ lineWidth: 0 })) });
  }
  return app;
}
