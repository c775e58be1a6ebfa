import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** For a host as a URL or a setting gives it, with no port. */
export function isLoopbackHost(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Where a server that listens there opens on its own machine. */
export function originOf(address: string, port: number): string {
  const host = address === '0.0.0.0' || address === '::' ? 'localhost' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Where other machines reach a server that opens at `origin` here: the likeliest first. */
export function networkOrigins(origin: string, interfaces = networkInterfaces()): string[] {
  const { hostname, port } = new URL(origin);
  if (hostname !== 'localhost') return [origin];
  const isVirtual = (name: string): number =>
    +/^(docker|br-|veth|vir|vbox|vmnet|vEthernet|u?tun|wg|tailscale)/i.test(name);
  return Object.keys(interfaces)
    .sort((first, second) => isVirtual(first) - isVirtual(second))
    .flatMap((name) => interfaces[name]!)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => originOf(address, Number(port || 80)));
}

export function isAddressRange(text: string): boolean {
  return ipaddr.isValid(text) || ipaddr.isValidCIDR(text);
}

/** Some proxies, such as Azure's gateway, forward 192.0.2.1:50000 or [2001:db8::1]:50000. */
function withoutPort(forwarded: string): string {
  return (
    /^([^:]+):\d+$/.exec(forwarded)?.[1] ?? /^\[(.+)\](:\d+)?$/.exec(forwarded)?.[1] ?? forwarded
  );
}

/** Whether to believe what an address forwards, by its place in the chain or by its range. */
export function proxyTrust(
  proxies: number | readonly string[],
): (ip: string, hop: number) => boolean {
  if (typeof proxies === 'number') return (_ip, hop) => hop < proxies;
  // All as IPv6, so that a range fits an address in either spelling.
  const ranges = proxies.map((range): [ipaddr.IPv6, number] => {
    const [address, bits] = range.includes('/') ? ipaddr.parseCIDR(range) : [ipaddr.parse(range)];
    return [
      asIPv6(address),
      bits === undefined ? 128 : bits + (address.kind() === 'ipv4' ? 96 : 0),
    ];
  });
  return (forwarded) => {
    const ip = withoutPort(forwarded ?? '');
    return ipaddr.isValid(ip) && ranges.some((range) => asIPv6(ipaddr.parse(ip)).match(range));
  };
}

const asIPv6 = (address: ipaddr.IPv4 | ipaddr.IPv6): ipaddr.IPv6 =>
  address instanceof ipaddr.IPv4 ? address.toIPv4MappedAddress() : address;

/** Whom a rate limit counts as one client. An IPv6 user has a whole /64 to pick addresses from. */
export function clientAddress(forwarded: string): string {
  const ip = withoutPort(forwarded);
  if (!ip.includes(':') || !ipaddr.isValid(ip)) return ip.slice(0, 64);
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : address.toString();
}
