import ipaddr from 'ipaddr.js';

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since one home holds all of that. */
export function networkOf(ip: string | undefined): string {
  if (!ip || !ipaddr.isValid(ip)) return 'unknown';
  const parsed = ipaddr.process(ip);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
