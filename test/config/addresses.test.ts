import { expect, it } from 'vitest';
import { networkOrigins } from '../../src/config/addresses.js';

it('offers the addresses of real networks before those of containers', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '198.51.100.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: '192.0.2.7', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
  };
  expect(networkOrigins('http://localhost:4000', interfaces)).toEqual([
    'http://192.0.2.7:4000',
    'http://198.51.100.1:4000',
  ]);
  expect(networkOrigins('http://192.0.2.7:4000', interfaces)).toEqual(['http://192.0.2.7:4000']);
});
