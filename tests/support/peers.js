// Other servers to run beside the service.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import net from 'node:net';
import { scratchFolder } from './scratch.js';
import { until } from './service.js';
import { connect } from './wire.js';

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startPeer([command, ...args], port) {
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  const closed = once(child, 'close');
  process.on('exit', () => child.kill());
  await until(`${command} listens`, () =>
    connect({ port }).then(
      (wire) => wire.socket.destroy(),
      () => false,
    ),
  );
  return { url: `http://127.0.0.1:${port}`, child, stop: () => child.kill() && closed };
}

/** One process, whose `http` block holds `http`. */
export function startNginx(http, port, wrapper = []) {
  const folder = scratchFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${http}
    }`,
  );
  return startPeer([...wrapper, 'nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
}
