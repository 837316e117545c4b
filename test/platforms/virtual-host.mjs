// Ends TLS on port 443 for one name only, as a CDN does, and passes that name's connections on to the server.
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createServer } from 'node:tls';

const [folder, name] = process.argv.slice(2);
const [key, cert] = ['privkey.pem', 'fullchain.pem'].map((file) => readFileSync(`${folder}/${file}`));

createServer({ key, cert }, (client) => {
  client.on('error', () => {});
  client.once('data', (request) => {
    if (client.servername !== name || !request.includes(`\r\nHost: ${name}\r\n`)) return client.destroy();
    const server = connect(7480, '127.0.0.1').on('error', () => {});
    server.write(request);
    client.pipe(server).pipe(client);
  });
}).listen(443, () => console.log('listening'));
