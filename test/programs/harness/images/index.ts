/** No image can be pulled, so each is played: by its real program where a story asks for that, or by an echo server. */
import { isAbsolute, join } from 'node:path';
import { images } from '../../../../constructs/images';
import { hasLabels } from '../../../../synth/kubernetes/selectors';
import type { Live } from '../../../cluster/harness/api';
import { front } from './front';
import type { Image, Program, Programs } from './image';
import { notebooks } from './notebooks';
import { pipelines } from './pipelines';
import { serving } from './serving';
import { training } from './training';

export type { Image };

/** This machine's bash, awk and kubectl. */
const installer: Program = { of: [images.installer], user: 1000 };

const PROGRAMS: Programs = { ...front, ...notebooks, ...pipelines, ...serving, ...training, installer };

const NODE_PROGRAMS = ['kube-proxy', 'kube-router'];

/** For a story's own pods. The first has this machine's programs, such as curl, and runs the pod's command. */
export const SHELL_IMAGE = 'registry.example.com/shell:1';
/** By digest, so that Knative asks no registry. */
export const ECHO_IMAGE = `registry.example.com/echo@sha256:${'0'.repeat(64)}`;

/** What KUBEFLOW_PROGRAMS must hold for it. Any other name is that of a file. */
export function filesOf(name: string): string[] {
  const program = PROGRAMS[name];
  return program ? [...NODE_PROGRAMS, ...Object.values(program.files ?? {}).filter((it) => !isAbsolute(it))] : [name];
}

function isOf({ of }: Program, image: string): boolean {
  const repository = `/${image.replace(/(:[^/:@]+)?(@.*)?$/, '')}`;
  // A mirror replaces the registry.
  return of.some((it) => repository.endsWith(`/${it.repository.replace(/^[^/]*\.[^/]*\//, '')}`));
}

/** The images of one story. */
export class Images {
  private readonly programs: Program[];

  constructor(
    names: readonly string[],
    private readonly services: () => readonly Live[],
  ) {
    this.programs = names.flatMap((name) => PROGRAMS[name] ?? []);
  }

  /** Whether a real program plays one of these containers. */
  hasReal({ containers }: Live): boolean {
    return containers.some(({ image }: Live) => this.real(image));
  }

  /** Whether a story means the pod to run, though no workload of the bundle made it. */
  runs(spec: Live): boolean {
    return this.hasReal(spec) || spec.containers.some(({ image }: Live) => image === ECHO_IMAGE);
  }

  of(pod: Live, container: Live): Image {
    const isApplication = pod.spec.containers.includes(container);
    // A Job of the bundle that is a shell script needs no program.
    if (isApplication && isOf({ of: [images.shell] }, container.image)) return {};
    return this.real(container.image) ?? (isApplication ? this.echo(pod, container) : { instead: ['true'] });
  }

  private real(image: string): Image | undefined {
    if (image === SHELL_IMAGE) return { user: 1000, cmd: ['sleep', 'infinity'] };
    return this.programs.find((program) => isOf(program, image));
  }

  private echo({ metadata, spec }: Live, container: Live): Image {
    const targets = this.services()
      .filter((it) => it.metadata.namespace === metadata.namespace && it.spec.selector)
      .filter((it) => spec.containers.length === 1 && hasLabels(metadata.labels ?? {}, it.spec.selector))
      .flatMap((it) => it.spec.ports?.map(({ port, targetPort }: Live) => targetPort ?? port) ?? []);
    const declared = (container.ports ?? []).map(({ containerPort }: Live) => containerPort);
    const ports = [...new Set([...declared, ...targets])].filter((port) => typeof port === 'number' && port >= 1024);
    if (ports.length === 0) return { user: 1000, instead: ['sleep', 'infinity'] };
    return {
      user: 1000,
      files: { '/echo.mjs': join(__dirname, '..', 'echo.mjs'), '/node': process.execPath },
      instead: ['/node', '/echo.mjs', `${metadata.namespace}/${metadata.name}`, ...ports.map(String)],
      probes: { startupProbe: { exec: { command: ['bash', '-c', `: </dev/tcp/127.0.0.1/${ports[0]}`] } } },
    };
  }
}
