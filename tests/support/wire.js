// HTTP by hand, for what fetch will not send: broken framing, silence, early hang-ups.
import { once } from 'node:events';
import net from 'node:net';

/** `closed` resolves to all that the service sent. With `reading` off, nothing is read. */
export async function connect(service, { reading = true } = {}) {
  const socket = net.connect(service.port, '127.0.0.1').setNoDelay();
  const wire = {
    socket,
    received: '',
    send: (text) => new Promise((sent) => socket.write(text, 'latin1', sent)),
  };
  wire.closed = new Promise((resolve) => socket.on('close', () => resolve(wire.received)));
  if (reading) socket.setEncoding('latin1').on('data', (text) => (wire.received += text));
  await once(socket, 'connect');
  socket.on('error', () => {}); // a reset is one more way to close
  return wire;
}

export function requestText(line, headers = [], body = '') {
  return [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', body].join('\r\n');
}

export function postText(path, body, headers = []) {
  return requestText(`POST ${path}`, [`Content-Length: ${body.length}`, ...headers], body);
}

/** Sends the text, and gives all that comes back until the service closes the connection. */
export async function exchange(service, text) {
  const wire = await connect(service);
  await wire.send(text);
  return wire.closed;
}

export function statusesIn(received) {
  return [...received.matchAll(/^HTTP\/1\.[01] (\d+)/gm)].map((match) => Number(match[1]));
}
