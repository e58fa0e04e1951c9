import { once } from 'node:events';
import { Agent, createServer, request, type Server } from 'node:https';
import { pipeline } from 'node:stream';
import { connect } from 'node:tls';
import type { ControlPlane } from '../../cluster/harness/control-plane';
import { API_ADDRESS, NODE_ADDRESS } from './network';

const PORT = 6443;

/**
 * The programs' way to the API server. The audit log records a custom object only after pruning, so a dropped field
 * shows nowhere but in the warning that the server sends back.
 */
export class ApiTap {
  readonly dropped = new Set<string>();
  private readonly agent: Agent;
  private readonly server: Server;

  constructor(private readonly plane: ControlPlane) {
    const { api, authority } = plane;
    this.agent = new Agent({ ca: authority.root.cert, keepAlive: true });
    this.server = createServer((incoming, outgoing) => {
      const { method, url, headers } = incoming;
      const forwarded = request(
        api.server + url,
        { method, headers, agent: this.agent, servername: 'localhost' },
        (reply) => {
          for (const warning of reply.headersDistinct.warning ?? [])
            this.note(`${method} ${url?.split('?')[0]}`, warning);
          outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
          reply.on('error', () => outgoing.destroy()).pipe(outgoing);
        },
      );
      forwarded.on('error', () => outgoing.destroy());
      outgoing.on('close', () => outgoing.writableFinished || forwarded.destroy());
      incoming.pipe(forwarded);
    });
    // Spark watches over a WebSocket.
    this.server.on('upgrade', ({ url, headers }, socket) => {
      const { hostname: host, port } = new URL(api.server);
      const server = connect({ host, port: Number(port), ca: authority.root.cert, servername: 'localhost' });
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
      server.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
      pipeline(socket, server, socket, () => undefined);
    });
    this.server.keepAliveTimeout = 0;
  }

  /** Backs the Service `kubernetes`. */
  async listen(domain: string): Promise<void> {
    const { api, authority } = this.plane;
    this.server.setSecureContext(
      authority.issue(API_ADDRESS, 'kubernetes.default.svc', `kubernetes.default.svc.${domain}`),
    );
    await once(this.server.listen(PORT, NODE_ADDRESS), 'listening');
    await api.create({
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      metadata: { name: 'tap', namespace: 'default', labels: { 'kubernetes.io/service-name': 'kubernetes' } },
      addressType: 'IPv4',
      endpoints: [{ addresses: [NODE_ADDRESS], conditions: { ready: true } }],
      ports: [{ name: 'https', port: PORT }],
    });
  }

  close(): void {
    this.server.close().closeAllConnections();
    this.agent.destroy();
  }

  private note(call: string, warning: string): void {
    const field = /unknown field \\"(.*)\\"/.exec(warning)?.[1];
    // Go writes a null creationTimestamp into every embedded metadata.
    if (field && !field.endsWith('.creationTimestamp')) this.dropped.add(`${call}: dropped ${field}`);
  }
}
