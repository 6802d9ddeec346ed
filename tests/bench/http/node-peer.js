// A plain node server with a fixed reply: node node-peer.js PORT BODY
import { createServer } from 'node:http';

const [port, body] = process.argv.slice(2);
const headers = { 'Content-Type': 'application/json', 'Content-Length': body.length };
createServer((_, response) => response.writeHead(200, headers).end(body)).listen(port, '127.0.0.1');
