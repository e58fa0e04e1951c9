/**
 * Dex's entrypoint runs its configuration through gomplate. Here every text stays text, but for an `Expression`, and
 * the configuration is valid YAML both before gomplate and after.
 */
import { Document, Scalar, visit } from 'yaml';

/** What only an escape can carry through Go's YAML parser, which also takes U+2028 and U+2029 for line ends. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/u;

/** A text that gomplate computes. */
export class Expression extends Scalar<string> {
  constructor(quotes: Scalar.Type, template: string) {
    super(template);
    this.type = quotes;
  }
}

const BCRYPT = '^[$]2[aby][$][0-9]{2}[$][./A-Za-z0-9]{53}$';

/** Of a password, or of one that is hashed already. Without `required`, an unset variable would make '' valid. */
export function hashOf(variable: string): Expression {
  const hash = `or (regexp.Find "${BCRYPT}" .) (crypto.Bcrypt 12 .)`;
  return new Expression(Scalar.QUOTE_SINGLE, `{{ with env.Getenv "${variable}" | required }}{{ ${hash} }}{{ end }}`);
}

/** What `valueOf` takes off a value. A Secret that was made from a file ends with a line end. */
export const TRIM = { space: 'strings.TrimSpace', lineEnd: 'strings.TrimRight (printf `%c%c` 13 10)' };

/** The value of a variable, whatever characters it has: the escapes of Go's `%+q` are also those of YAML. */
export function valueOf(variable: string, trim: string): Expression {
  // Backticks need no escape in double quotes.
  const steps = [`env.Getenv \`${variable}\``, trim, 'required', 'printf `%+q`', 'regexp.Replace `^.|.$` ``'];
  return new Expression(Scalar.QUOTE_DOUBLE, `{{ ${steps.join(' | ')} }}`);
}

export function toTemplate(config: unknown): string {
  const document = new Document(config, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(place, scalar) {
      if (typeof scalar.value !== 'string' || scalar instanceof Expression) return;
      if (UNPRINTABLE.test(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
      else scalar.type = place === 'key' && /^\w+$/.test(scalar.value) ? Scalar.PLAIN : Scalar.QUOTE_SINGLE;
      scalar.value = scalar.value.replaceAll('{{', '{{`{{`}}');
    },
  });
  const escape = (character: string): string =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, singleQuote: null })
    .replace(new RegExp(UNPRINTABLE, 'gu'), escape);
}
