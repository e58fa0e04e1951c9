/** Tries an installed Kubeflow from outside, first as a stranger and then as a user. */
import { randomBytes } from 'node:crypto';
import { succeeded } from './api';
import {
  type Application,
  applicationsInMenu,
  applicationsWithRoute,
  NOTEBOOKS,
  openApplication,
  PIPELINES,
  PROFILE_MARK,
} from './applications';
import { expectArtifactsClosed, expectListsClosed, expectPagesApart, type Outsider } from './boundary';
import { Browser, type BrowserOptions } from './browser';
import { Checklist } from './checklist';
import { type Visitor, whoAmI } from './dashboard';
import { Failure } from './failure';
import { type Account, logIn, showToken, type Token } from './login';
import { NotebookTrial } from './notebook';
import type { Page } from './page';
import { PipelineTrial } from './pipeline';
import { claimingToBe, expectPlainHttpRedirected, expectRefusal, expectRefusalOfForgery } from './strangers';
import { eventually, type Trial } from './trial';

export interface VerifyOptions extends Pick<BrowserOptions, 'dispatcher' | 'seconds'> {
  readonly url: string | URL;
  readonly login: Account | Token;
  /** @default the one in which the user may do most */
  readonly profile?: string;
  /** Also runs a notebook and a pipeline of that image, and waits that long for each. */
  readonly deep?: { readonly image: string; readonly seconds: number };
  /** With `deep`, a second user who is no member of the profile, and must be kept out of it. */
  readonly outsider?: Account;
  /** Ends the checks early. What was made is still removed. */
  readonly signal?: AbortSignal;
  print(line: string): void;
}

/** Returns whether every check holds. */
export async function verifyInstallation(options: VerifyOptions): Promise<boolean> {
  const { login, outsider } = options;
  const secrets = ['token' in login ? login.token : login.password, outsider?.password ?? ''];
  const list = new Checklist(options.print, secrets, options.signal);
  try {
    await new Visit(list, options).run();
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
  return !list.failed && !options.signal?.aborted;
}

const REMOVAL_SECONDS = 10;
const SOMEBODY = 'somebody-else@example.com';

class Visit {
  private readonly browser: Browser;
  private readonly stranger: Browser;

  constructor(
    private readonly list: Checklist,
    private readonly options: VerifyOptions,
  ) {
    const { url, login, dispatcher, seconds } = options;
    const token = 'token' in login ? login.token : undefined;
    this.browser = new Browser(url, { dispatcher, seconds, token, confined: true });
    this.stranger = new Browser(url, { dispatcher, seconds });
  }

  async run(): Promise<void> {
    const { list, browser, options } = this;
    if (!(await list.check(`${browser.origin} answers`, () => this.stranger.send('/')))) return;
    await this.asStranger();

    const { login } = options;
    const home = await ('token' in login
      ? list.check('The token is accepted', () => showToken(browser))
      : list.check(`${login.user} logs in`, () => logIn(browser, login)));
    if (!home) return list.skip('The applications open', 'that needs a login.');
    const found = await this.lookAround(home);
    if (!found) return list.skip('The applications open', 'it is not known which are installed.');

    const { applications, visitor } = found;
    if (visitor) await list.check("A user cannot take another's name", () => this.keepsName(visitor));
    const profile = await list.check('The user has a profile', async () => this.profileOf(visitor));
    for (const application of applications) {
      const claim = `${application.name} opens${application.api && profile ? ', and its API answers' : ''}`;
      if (!profile && application.page.includes(PROFILE_MARK)) list.skip(claim, 'its link needs a profile.');
      else await list.check(claim, () => openApplication(browser, application, home, profile));
    }
    if (options.deep && profile) await this.goDeep(options.deep, applications, profile);
  }

  private async asStranger(): Promise<void> {
    const { list, stranger, options } = this;
    await list.check('A stranger is refused', () => expectRefusal(stranger));
    const user = 'user' in options.login ? options.login.user : SOMEBODY;
    await list.check('A forged header is refused', () => expectRefusalOfForgery(stranger, user));

    const claim = 'Plain HTTP is redirected or closed';
    const { protocol, port } = new URL(stranger.origin);
    if (protocol === 'http:') list.skip(claim, 'the URL itself is plain HTTP.');
    else if (port) list.skip(claim, `the URL has the port ${port}, so that of plain HTTP is not known.`);
    else await list.check(claim, () => expectPlainHttpRedirected(stranger));
  }

  private lookAround(home: Page): Promise<{ applications: Application[]; visitor?: Visitor } | undefined> {
    const { list, browser } = this;
    if (home.status === 404) {
      return list.check('Without a dashboard, applications have routes', async () => ({
        applications: await applicationsWithRoute(browser),
      }));
    }
    return list.check('The dashboard opens, and its API answers', async () => {
      succeeded(home);
      return { visitor: await whoAmI(browser), applications: await applicationsInMenu(browser) };
    });
  }

  private async keepsName({ user }: Visitor): Promise<void> {
    const seen = await whoAmI(this.browser, claimingToBe(SOMEBODY));
    if (seen.user === user) return;
    throw new Failure(
      `the dashboard took the user for ${seen.user}`,
      'The gateway passes on the header kubeflow-userid of a request. Run install.sh at once.',
    );
  }

  private profileOf(visitor: Visitor | undefined): string {
    const { profile = visitor?.profiles[0] } = this.options;
    if (profile && (!visitor || visitor.profiles.includes(profile))) return profile;
    if (!visitor) throw new Failure('only the dashboard could name one', 'Pass --profile.');
    throw new Failure(
      `${visitor.user} is a member of ${visitor.profiles.join(', ') || 'none'}${profile ? `, not of ${profile}` : ''}`,
      'Make the user an owner or a contributor in the setting profiles, in the same letter case.',
    );
  }

  /** Returns the outsider's browser, if the trials can be tried with it too. */
  private async asOutsider(installed: readonly Application[], profile: string): Promise<Browser | undefined> {
    const { list, options } = this;
    const { outsider: account, url, dispatcher, seconds } = options;
    if (!account) return undefined;
    const browser = new Browser(url, { dispatcher, seconds, confined: true });
    const outsider = await list.check(`${account.user} logs in, and is no member`, async (): Promise<Outsider> => {
      await logIn(browser, account);
      const { profiles } = await whoAmI(browser);
      if (!profiles.includes(profile)) return { browser, profile: profiles[0] };
      throw new Failure(`that user is a member of ${profile}`, 'Name another user, or another --profile.');
    });
    if (!outsider) return undefined;
    await list.check("The profile's members and objects are not listed to that user", () =>
      expectListsClosed(outsider, profile, installed),
    );
    if (installed.includes(PIPELINES)) {
      await list.check('Nor are its artifacts', () => expectArtifactsClosed(outsider, profile));
    }
    await list.check("A notebook's page cannot use its visitor's session", () => expectPagesApart(browser, profile));
    return browser;
  }

  private async goDeep(
    { image, seconds }: NonNullable<VerifyOptions['deep']>,
    installed: readonly Application[],
    profile: string,
  ): Promise<void> {
    const { list, browser, options } = this;
    const outsider = await this.asOutsider(installed, profile);
    const name = `verify-${randomBytes(4).toString('hex')}`;
    const props = { browser, profile, name, patience: { seconds, signal: options.signal } };
    const trials: [Application, string, Trial][] = [
      [NOTEBOOKS, 'notebook', new NotebookTrial(props)],
      [PIPELINES, 'pipeline', new PipelineTrial({ ...props, image })],
    ];
    for (const [application, what, trial] of trials) {
      if (!installed.includes(application)) {
        list.skip(`A ${what} runs`, `${application.name} is not installed.`);
        continue;
      }
      options.signal?.throwIfAborted();
      try {
        const runs = await list.check(`A ${what} runs`, () => trial.run().then(() => true));
        if (runs && outsider)
          await list.check(`The other user is refused that ${what}`, () => trial.expectClosedTo(outsider));
      } finally {
        const patience = { seconds: Math.min(seconds, REMOVAL_SECONDS) };
        await list.checkAnyway(`The ${what} ${profile}/${name} is removed`, () =>
          eventually(patience, () => trial.remove()),
        );
      }
    }
  }
}
