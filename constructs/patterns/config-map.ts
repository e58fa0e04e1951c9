import { Lazy } from 'cdk8s';
import { k8s } from '../../imports/k8s';
import { Construct } from 'constructs';
import { Document, Scalar, visit } from 'yaml';
import { type Labels, WATCHED_ANNOTATION } from '../../synth/model/source';
import { type INamespace, mainNamespace } from './references';

/** Keys whose value is undefined are left out. */
type Data<Key extends string> = Readonly<Record<Key, string | undefined>>;

export interface ConfigMapProps<Key extends string> {
  readonly name: string;
  /** @default kubeflow */
  readonly namespace?: INamespace;
  readonly labels?: Labels;
  readonly annotations?: Labels;
  /** A function is called at synthesis, so that it sees what later components have registered. */
  readonly data?: Data<Key> | (() => Data<Key>);
  /**
   * Its readers notice a change by themselves, so that none is restarted for it.
   * @default false
   */
  readonly watched?: boolean;
}

/** A ConfigMap. The workloads that read it restart when it changes. */
export class ConfigMap<Key extends string = string> extends Construct {
  readonly name: string;

  constructor(scope: Construct, id: string, props: ConfigMapProps<Key>) {
    super(scope, id);
    const { name, namespace = mainNamespace, labels, data } = props;
    this.name = name;
    const annotations = { ...props.annotations, ...(props.watched && { [WATCHED_ANNOTATION]: 'true' }) };
    this.node.defaultChild = new k8s.KubeConfigMap(this, 'config', {
      metadata: { name, namespace: namespace.name, labels, annotations },
      data: Lazy.any({ produce: () => (typeof data === 'function' ? data() : data) }),
    });
  }

  /** For `envFrom`: every key as a variable. */
  get all(): k8s.EnvFromSource {
    return { configMapRef: { name: this.name } };
  }

  value(key: Key): k8s.EnvVarSource {
    return { configMapKeyRef: { name: this.name, key } };
  }

  /** For `env`: these keys as variables of the same names. */
  values(...keys: Key[]): Record<string, k8s.EnvVarSource> {
    return Object.fromEntries(keys.map((key) => [key, this.value(key)]));
  }

  /** With keys named, only those become files. */
  volume(name: string, ...keys: Key[]): k8s.Volume {
    const items = keys.length > 0 ? keys.map((key) => ({ key, path: key })) : undefined;
    return { name, configMap: { name: this.name, items } };
  }
}

export function configJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** Only an escape carries these through the parsers of Go and Python, which take the last two for line ends. */
const UNPRINTABLE = /[\x7f-\x9f\ufeff\ufffe\uffff\u2028\u2029]/g;

/** What the library leaves bare, though one of those parsers takes it for a tag, a number or a date, or trips over its white space. */
const AMBIGUOUS = /^(=|<<|[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|0[box][-+\da-f]+)|\d{4}-\d\d?-\d\d?([t ].*)?)$|\t|^\s/i;

/** Go and Python programs read YAML 1.1, where `on` and `no` are not strings unless quoted. */
export function configYaml(value: unknown): string {
  const document = new Document(value, { version: '1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      const text = scalar.value;
      if (typeof text !== 'string') return;
      // Go reads a number without its underscores.
      if (!AMBIGUOUS.test(text.replaceAll('_', '')) && text.search(UNPRINTABLE) < 0) return;
      scalar.type = Scalar.QUOTE_DOUBLE;
      // Or the library would write `<<` as the key that merges.
      scalar.tag = text === '<<' ? 'tag:yaml.org,2002:str' : undefined;
    },
  });
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replace(UNPRINTABLE, escape);
}
