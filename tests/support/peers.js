// Other servers to run beside the service.
import { spawn } from 'node:child_process';
import dgram from 'node:dgram';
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
    `daemon off; master_process off; pid nginx.pid; error_log error.log;
    events { worker_connections 4096; }
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${http}
    }`,
  );
  return startPeer([...wrapper, 'nginx', '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
}

/** A name server that answers every question with the IPv4 addresses that `addresses` returns. */
export async function startNameServer(addresses) {
  const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
  socket.on('message', (query, client) => {
    // Each record points back at the question's name, and is of type A and class IN.
    const start = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4];
    const records = addresses().map((address) => Buffer.from([...start, ...address.split('.')]));
    const reply = Buffer.concat([query, ...records]);
    reply.writeUInt16BE(0x8180, 2); // a response with no error
    reply.writeUInt16BE(records.length, 6);
    socket.send(reply, client.port, client.address);
  });
  await once(socket, 'listening');
  return { port: socket.address().port, stop: () => socket.close() };
}
