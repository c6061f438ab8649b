import ipaddr from 'ipaddr.js';

export type IpRange = ReturnType<typeof ipaddr.parseCIDR>;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** A range such as `10.0.0.0/8`, or one address. Null if it is neither. */
export function parseRange(text: string): IpRange | null {
  const range = text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`;
  return ipaddr.isValidCIDR(range) ? ipaddr.parseCIDR(range) : null;
}

/** Whether a webhook may connect to an address: one that the operator allows, or a public one over https. */
export function mayReach(ip: string, url: URL, allowed: readonly IpRange[]): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const parsed = ipaddr.parse(ip);
  const isIn = (range: IpRange): boolean => range[0].kind() === parsed.kind() && parsed.match(range);
  if (allowed.some(isIn)) return true;
  return url.protocol === 'https:' && parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || isIn(GLOBAL_IPV6));
}

/** The address of a host that needs no DNS: a literal one, or `localhost`. */
export function fixedIp({ hostname }: URL): string | null {
  if (/(^|\.)localhost\.?$/.test(hostname)) return '127.0.0.1';
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? bare : null;
}
