import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Takes a free loopback port, and prints the address for the benchmark to read. */
export function listen(server: Server): void {
  server.listen(0, '127.0.0.1', () => {
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/graphql`);
  });
}
