import { parseArgs } from 'node:util';
import { images } from '../constructs/images';
import { InputError } from '../input/errors';
import { show } from '../input/show';
import type { Account, Token } from '../verify/login';
import { type Command, EXIT } from './command';

const DEFAULT_IMAGE = `${images.shell.repository}:${images.shell.version}`;
const LARGEST_ANSWER = 32 * 2 ** 20;

/** The text is not repeated in an error, because it may hold a password. */
function originOf(text: string | undefined): string {
  const url = text !== undefined && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError('--url must be the address that install.sh prints, as in https://ml.example.com.');
  }
  if (url.username || url.password) {
    throw new InputError('--url cannot hold a user or password. Use --user and KUBEFLOW_PASSWORD.');
  }
  return url.origin;
}

function loginOf(user: string | undefined): Account | Token {
  const { KUBEFLOW_PASSWORD: password, KUBEFLOW_TOKEN: text = '' } = process.env;
  if (user && password) return { user, password };
  if (user)
    throw new InputError(
      `Put the password of ${user} in the variable KUBEFLOW_PASSWORD, or leave out --user to use KUBEFLOW_TOKEN.`,
    );
  const token = text.trim().replace(/^bearer\s+/i, '');
  if (!token)
    throw new InputError('--user must name who logs in, as in ada@example.com, unless KUBEFLOW_TOKEN holds a token.');
  if (/^[\w-]+(\.[\w-]+){2}$/.test(token)) return { token };
  throw new InputError(
    'KUBEFLOW_TOKEN is not a JSON Web Token, which is one line of three parts with dots between them.',
  );
}

export const verify: Command = {
  summary: 'Try an installed Kubeflow from outside, as a user',
  help: `Usage: kubeflow-cdk8s verify --url URL [--user EMAIL] [--insecure] [--deep [--other-user EMAIL]]

Checks that a stranger and a forged header are refused and that plain HTTP is redirected. Then logs
in, and opens each installed application. It needs no kubectl.

  --url URL           Kubeflow's address. The password or token is sent to no other
  --user EMAIL        One of auth.users, or a user of an LDAP connector, with the password in
                      KUBEFLOW_PASSWORD. Without this flag, the token in KUBEFLOW_TOKEN is used
  --insecure          Accept any certificate, such as the bundle's self-signed one
  --profile NAME      The profile to work in (default: one that the user owns)
  --deep              Also run a notebook and a pipeline, and remove them
  --other-user EMAIL  With --deep, a user who is no member of the profile and must be kept out of it.
                      That one's password is in KUBEFLOW_OTHER_PASSWORD
  --image IMAGE       For the pipeline's steps: any with sh (default ${DEFAULT_IMAGE})
  --timeout SECONDS   The limit of each wait of --deep (default 600)

Prints a line for each check. Exits with 1 if one fails, and with 2 if the arguments cannot be used.

Example:
  KUBEFLOW_PASSWORD=... kubeflow-cdk8s verify --url https://ml.example.com --user ada@example.com --deep`,

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        url: { type: 'string' },
        user: { type: 'string' },
        insecure: { type: 'boolean', default: false },
        profile: { type: 'string' },
        deep: { type: 'boolean', default: false },
        'other-user': { type: 'string' },
        image: { type: 'string', default: DEFAULT_IMAGE },
        timeout: { type: 'string', default: '600' },
      },
    });
    // The parser's own message would repeat the word, which may be a password.
    if (positionals.length > 0) throw new InputError('verify takes only flags: --url URL --user EMAIL.');
    const { profile, image, timeout } = values;
    const url = originOf(values.url);
    const login = loginOf(values.user);
    const other = values['other-user'];
    const outsider =
      other === undefined ? undefined : { user: other, password: process.env.KUBEFLOW_OTHER_PASSWORD ?? '' };
    if (outsider && !values.deep) throw new InputError('--other-user needs --deep.');
    if (outsider?.password === '')
      throw new InputError(`Put the password of ${other} in the variable KUBEFLOW_OTHER_PASSWORD.`);
    if (profile !== undefined && !/^[a-z0-9][-a-z0-9]*$/.test(profile)) {
      throw new InputError(`--profile is ${show(profile)}. Write the name of its namespace, as in team-a.`);
    }
    if (!/^[1-9]\d{0,5}$/.test(timeout)) {
      throw new InputError(`--timeout is ${show(timeout)}. Write a number of seconds, as in 900.`);
    }

    // The list of commands loads this file too, and needs none of these.
    const [{ Agent }, { verifyInstallation }] = await Promise.all([import('undici'), import('../verify')]);
    const connect = { rejectUnauthorized: !values.insecure };
    const dispatcher = new Agent({ connect, maxResponseSize: LARGEST_ANSWER });
    const interruption = new AbortController();
    const { signal } = interruption;
    signal.onabort = () => console.error('Stopping, after removing what was made.');
    // Not `once`: under npx one Ctrl-C arrives twice.
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());

    const deep = values.deep ? { image, seconds: Number(timeout) } : undefined;
    const options = { url, login, profile, deep, outsider, dispatcher, signal, print: console.log };
    const holds = await verifyInstallation(options).finally(() => dispatcher.destroy());
    return holds ? EXIT.fine : EXIT.findings;
  },
};
