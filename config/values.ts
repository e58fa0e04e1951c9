/** The kinds of text that settings hold, each with the message for a bad one. */
import { z } from 'zod';
import { masked, mayNameCredential } from '../input/credentials';
import { show } from '../input/show';

type Advice = string | ((typed: string) => string);

interface Issue {
  readonly input?: unknown;
  readonly path?: readonly PropertyKey[];
}

/** Where the name of a Secret belongs, people also write what it holds. Advice may repeat the text in another form. */
function refusal(what: string, advice: Advice): { error(issue: Issue): string } {
  return {
    error({ input, path = [] }) {
      const isHidden = path.slice(-2).some((key) => mayNameCredential(String(key)));
      const typed = isHidden || masked(String(input)) !== String(input) ? '' : String(input);
      const verdict = isHidden ? `is not ${what}.` : `is ${show(input)}, which is not ${what}.`;
      return `${verdict} ${typeof advice === 'string' ? advice : advice(typed)}`;
    },
  };
}

function text(what: string, pattern: RegExp, advice: Advice): z.ZodString {
  return z
    .string()
    .regex(pattern, refusal(what, advice))
    .meta({ title: what.replace(/^an? /, '') });
}

function whole(pattern: string, longest: number): RegExp {
  return new RegExp(`^(?=.{0,${longest}}$)(?:${pattern})$`);
}

/** Editors should accept an unquoted number here; loading takes it as it is written. */
const mayBeUnquoted = { type: ['string', 'number'] };

const LABEL = '[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?';
const DOMAIN = `${LABEL}(?:\\.${LABEL})*`;
const ANY_CASE_DOMAIN = DOMAIN.replaceAll('a-z', 'A-Za-z');
const HOST = `(?:${ANY_CASE_DOMAIN}|\\[[0-9A-Fa-f:]+\\])`;
const PORT = '(?::(?:[1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5]))?';
const WORD = '[A-Za-z0-9](?:[-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?';
const BLANK = '\\s\\x00-\\x1f\\x7f-\\x9f';
const IMAGE_PATH = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*';
const REPOSITORY = `(?:${HOST}${PORT}/)?${IMAGE_PATH}(?:/${IMAGE_PATH})*`;
const TAG = ':\\w[\\w.-]{0,127}';
const DIGEST = '@sha256:[0-9a-f]{64}';
// Istio reads a leading * as a wildcard, which would admit a whole domain.
const EMAIL = `(?!\\*)(?!.*[\\u200b-\\u200f\\u2060])[^${BLANK}@<>,;:]+@[^${BLANK}!-,./:-@[-\`{-~]+(?:\\.[^${BLANK}!-,./:-@[-\`{-~]+)*`;
/** Leaves room for the words around an address in the names of a contributor's objects. */
const LONGEST_EMAIL = 230;
const NUMBER = '\\+?(?:\\d+(?:\\.\\d*)?|\\.\\d+)';

/** The nearest valid Kubernetes name. */
export function toName(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '-')
    .slice(0, 63)
    .replace(/^-+|-+$/g, '');
}

function nameAdvice(rule: string): Advice {
  return (typed) => `Use ${rule}, with a letter or digit at each end, as in ${toName(typed) || 'team-a'}.`;
}

function quantityAdvice(typed: string): string {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmgtp])i?b?$/i.exec(typed) ?? [];
  return unit ? `Did you mean ${amount}${unit.toUpperCase()}i?` : 'Write a number and a unit, as in 20Gi.';
}

export const label = text('a valid name', whole(LABEL, 63), nameAdvice('at most 63 lower-case letters, digits and -'));

export const objectName = text('a valid name', whole(DOMAIN, 253), nameAdvice('lower-case letters, digits, - and .'));

export const hostname = text(
  'a host name',
  whole(ANY_CASE_DOMAIN, 253),
  'Write it without scheme, port or path, as in ml.example.com.',
).toLowerCase();

export const publicHost = text(
  'a host name',
  whole(ANY_CASE_DOMAIN, 253),
  'Write a name or an IPv4 address, without scheme, port or path, as in ml.example.com. A port goes in ingress.port.',
).toLowerCase();

export const email = text(
  'an e-mail address',
  whole(EMAIL, LONGEST_EMAIL),
  'Write one address, as in ada@example.com.',
);

export const identity = text(
  'an e-mail address',
  whole(`${EMAIL}|system:serviceaccount:${LABEL}:${DOMAIN}`, LONGEST_EMAIL),
  'Write one address, as in ada@example.com, or system:serviceaccount:NAMESPACE:NAME.',
);

export const quantity = text(
  'a quantity',
  whole(`${NUMBER}(?:[KMGTPE]i|[numkMGTPE]|[eE][-+]?\\d{1,2})?`, 40),
  quantityAdvice,
).meta(mayBeUnquoted);

/** Kubernetes would take `20` as 20 bytes and `20m` as a fiftieth of one. */
export const size = text(
  'a size',
  whole(`(?=.*[1-9])${NUMBER}(?:[KMGTPE]i|[kMGTPE])|[1-9]\\d{6,}`, 40),
  quantityAdvice,
).meta(mayBeUnquoted);

export const duration = text(
  'a duration',
  /^[1-9]\d{0,4}[mhd]$/,
  'Write a whole number of minutes, hours or days, as in 90m, 12h or 7d.',
);

/** One field of a schedule: a list of values or ranges, each perhaps with a step. */
const cronField = (value: string): string => {
  const entry = `(?:\\*|(?:${value})(?:-(?:${value}))?)(?:/[1-9]\\d?)?`;
  return `${entry}(?:,${entry})*`;
};
const CRON_FIELDS = [
  '[0-5]?\\d',
  '[01]?\\d|2[0-3]',
  '0?[1-9]|[12]\\d|3[01]',
  '0?[1-9]|1[0-2]|[A-Za-z]{3}',
  '[0-6]|[A-Za-z]{3}',
];

export const schedule = text(
  'a schedule',
  whole(`@(?:hourly|daily|weekly|monthly)|${CRON_FIELDS.map(cronField).join(' +')}`, 200),
  "Write minute, hour, day, month and weekday from 0 to 6, as in '0 2 * * *'.",
);

export const variableName = text(
  "a variable's name",
  whole('[-._A-Za-z][-._A-Za-z0-9]*', 253),
  'Use letters, digits and _, as in LOG_LEVEL.',
);

export const kubernetesVersion = text(
  'a supported version',
  /^[vV]?(?:1\.(?:[3-9]\d|[1-9]\d\d)|[2-9]\.\d{1,3})(?:\.\d+(?:[-+][\w.+-]+)?)?$/,
  'Write "1.30" or a newer one: the admission policies that keep profiles apart need it.',
)
  .overwrite((version) => /\d+\.\d+/.exec(version)?.[0] ?? version)
  .meta({ ...mayBeUnquoted, title: 'version' });

export const url = text(
  'a URL',
  whole(`https?://${HOST}${PORT}(?:/[^${BLANK}]*)?`, 2000),
  'Start it with https:// and leave out any user and password, as in https://id.example.com.',
);

export const endpoint = text(
  'an endpoint',
  whole(`https?://${HOST}${PORT}/?`, 300),
  'Write a scheme and a host, without path or password, as in https://s3.example.com.',
).overwrite((address) => address.replace(/\/$/, ''));

export const proxyUrl = z
  .string()
  .regex(whole(`https?://${HOST}${PORT}/?`, 300), {
    // The refusal must not repeat a password.
    error: ({ input }) =>
      String(input).includes('@')
        ? 'has a user or password, which would stand in the bundle and in every pod. Use a proxy that admits the cluster by its addresses.'
        : refusal('a proxy', 'Write a scheme, a host and a port, as in http://proxy.example.com:3128.').error({
            input,
          }),
  })
  .overwrite((address) => address.replace(/\/$/, ''))
  .meta({ title: 'URL' });

const destinations = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.string().regex(whole(`(?:\\*?\\.)?${ANY_CASE_DOMAIN}${PORT}`, 260)),
]);

/** Go takes `*.example.com`, but Python and curl only `.example.com`. */
export const destination = z
  .string()
  .refine(
    (typed) => destinations.safeParse(typed).success,
    refusal('a host, domain or range', 'Write one for each item, as in [.corp.example.com, 10.96.0.0/12].'),
  )
  .overwrite((typed) => typed.replace(/^\*\./, '.'))
  .meta({ title: 'destination' });

export const gitRepository = text(
  'a Git address',
  whole(`(?:https?|ssh)://(?:[^${BLANK}/:@]+@)?${HOST}${PORT}/[^${BLANK}]+|[\\w.-]+@${HOST}:[^${BLANK}]+`, 2000),
  'Write it without a password, as in https://git.example.com/ml.git.',
);

export const bucket = text(
  'a bucket name',
  /^[a-z0-9][-a-z0-9._]{1,61}[a-z0-9]$/,
  'Use 3 to 63 lower-case letters, digits, - and ., as in kubeflow.',
);

export const region = text('a region', whole(WORD, 63), 'Write it as in eu-west-1.');

export const registry = text(
  'a registry path',
  whole(`${HOST}${PORT}(?:/${IMAGE_PATH})*/?`, 200),
  'Write it in lower case, without scheme or tag, as in registry.example.com/kubeflow.',
).overwrite((path) => path.replace(/\/$/, ''));

export const repository = text(
  'an image repository',
  whole(REPOSITORY, 255),
  'Write it without a tag, as in ghcr.io/dexidp/dex.',
);

export const image = text(
  'a full image',
  whole(`${REPOSITORY}(?:${TAG}(?:${DIGEST})?|${DIGEST})`, 500),
  'Write it with a tag or digest, as in registry.example.com/dex:v2.45.0.',
);

const KEY = `(?:${DOMAIN}/)?${WORD}`;
const KEY_ADVICE = 'Use at most 63 letters, digits, -, _ and ., after an optional prefix, as in example.com/pool.';

export const qualifiedName = text('a valid key', whole(KEY, 317), KEY_ADVICE);

export const device = text(
  "a device's resource",
  whole(`${DOMAIN}/${WORD}`, 317),
  'Queues share what only some pods ask for, such as nvidia.com/gpu. Limit CPU and memory with quota.',
);

export const taintKey = text('a valid key', whole(`(?:${KEY})?`, 317), KEY_ADVICE);

export const labelValue = text(
  'a label value',
  whole(`(?:${WORD})?`, 63),
  'Use at most 63 letters, digits, -, _ and ., with a letter or digit at each end.',
);

export const secretKey = text(
  'a valid key',
  /^(?!\.$|\.\.)[-\w.]{1,253}$/,
  'Use letters, digits, -, _ and ., as in client-secret.',
);

export const scope = text('a scope', /^[!#-[\]-~]+$/, 'Write one word for each item, as in [profile, email].');

export const connectorId = text(
  'a valid id',
  whole(WORD, 63),
  'Use at most 63 letters, digits, -, _ and ., as in directory.',
);

export const kind = text('a kind', /^[A-Za-z][A-Za-z0-9]*$/, 'Write it as in Deployment.');

export const pointer = text(
  'a JSON Pointer',
  /^(?:\/(?:[^~/]|~[01])*)*$/,
  'Write it as in /spec/ports/[name=http]/port, with ~1 for a / and ~0 for a ~ inside a key.',
);

export const nodeFolder = text(
  'an absolute path',
  whole(`(?!.*/\\.\\.(?:/|$))/[^${BLANK}]+`, 4096),
  'Write it without .., as in /opt/cni/bin.',
);

export const repositoryFolder = text(
  'a relative path',
  whole(`(?!/|(?:.*/)?\\.\\.(?:/|$)).+`, 4096),
  "Write it from the repository's root, as in dist.",
);

export const line = text(
  'a line of text',
  new RegExp(`^(?!\\s*$)[^${BLANK.slice(2)}]+$`),
  'Write some text, on one line.',
).meta({ title: 'text' });

export const path = line.meta({ title: 'path' });

function isKeySet(json: string): boolean {
  try {
    return z.object({ keys: z.array(z.object({})).min(1) }).safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

export const keySet = z
  .string()
  .refine(isKeySet, refusal('a JSON key set', 'Paste, in quotes, the output of kubectl get --raw /openid/v1/jwks.'))
  .meta({ title: 'JSON text' });

const badPort = refusal('a port', 'Write a number from 1 to 65535.');

const badCount = refusal('a count', 'Write a whole number from 0 to 999999.');

export const count = z.int().min(0, badCount).max(999_999, badCount);

export const port = z.int().min(1, badPort).max(65535, badPort);
