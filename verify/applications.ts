/** The web applications, and how to see that one works. */
import { z } from 'zod';
import { callApi, NO_ROUTE, succeeded } from './api';
import type { Browser } from './browser';
import { menuOf } from './dashboard';
import { Failure } from './failure';
import type { Page } from './page';

export interface Application {
  readonly name: string;
  readonly page: string;
  /** A call that reads something, and needs the user's rights in a profile. Unknown for a user's own application. */
  readonly api?: (profile: string) => string;
}

/** In a link, the dashboard puts the profile in its place. */
export const PROFILE_MARK = encodeURI('{ns}');

function listing(name: string, page: string, plural: string): Required<Application> {
  return { name, page, api: (profile) => `${page}api/namespaces/${profile}/${plural}` };
}

export const NOTEBOOKS = listing('Notebooks', '/jupyter/', 'notebooks');

export const PIPELINES: Required<Application> = {
  name: 'Pipelines',
  page: '/pipeline/',
  api: (profile) => `/pipeline/apis/v2beta1/experiments?namespace=${profile}`,
};

export const KNOWN_APPLICATIONS: readonly Application[] = [
  NOTEBOOKS,
  listing('TensorBoards', '/tensorboards/', 'tensorboards'),
  listing('Volumes', '/volumes/', 'pvcs'),
  { name: 'Katib', page: '/katib/', api: (profile) => `/katib/fetch_experiments/?namespace=${profile}` },
  listing('KServe', '/kserve-endpoints/', 'inferenceservices'),
  PIPELINES,
  {
    name: 'Model Registry',
    page: '/model-registry/',
    // All profiles share it.
    api: () => '/model-registry/api/v1/model_registry/model-registry-service/registered_models?namespace=kubeflow',
  },
];

export async function applicationsInMenu(browser: Browser): Promise<Application[]> {
  const menu = await menuOf(browser);
  return menu.map((entry) => KNOWN_APPLICATIONS.find(({ page }) => page === entry.page) ?? entry);
}

/** Without a dashboard, the gateway answers 404 for what is not installed. */
export async function applicationsWithRoute(browser: Browser): Promise<Application[]> {
  const pages = await Promise.all(KNOWN_APPLICATIONS.map(({ page }) => browser.send(page)));
  const found = KNOWN_APPLICATIONS.filter((_, index) => pages[index]?.status !== 404);
  if (found.length > 0) return found;
  throw new Failure('there is no dashboard and no application', 'No route is installed. Run install.sh --status.');
}

/** `home` is the page that answers for a path without a route. */
export async function openApplication(
  browser: Browser,
  { page, api }: Application,
  home: Page,
  profile: string | undefined,
): Promise<void> {
  const { url, body } = succeeded(await browser.open(page.replaceAll(PROFILE_MARK, profile ?? '')));
  if (body === home.body && url.pathname !== '/') throw new Failure(`${page} shows the dashboard`, NO_ROUTE);
  if (api && profile) await callApi(browser, api(profile), z.unknown());
}
