const MAX_LENGTH = 254;
/** The characters of RFC 5322's dot-atom. A quoted local part is not read. */
const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
/** The last label begins with a letter, which leaves out IP numbers. */
const ASCII_DOMAIN = /^([a-zA-Z\d]([a-zA-Z\d-]{0,61}[a-zA-Z\d])?\.)+[a-zA-Z][a-zA-Z\d-]{0,61}[a-zA-Z\d]$/;

function asciiDomain(domain: string): string | null {
  if (/^\p{ASCII}*$/u.test(domain)) return domain;
  // `URL` would drop a port or a path, and undo escapes, without a word.
  if (!/^[\p{L}\p{M}\p{N}.。．-]+$/u.test(domain)) return null;
  return URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : null;
}

/**
 * An address as it is mailed to, with an international domain in Punycode. Null for what is no address, and for a local
 * part outside ASCII, which many mail servers cannot carry.
 */
export function canonicalAddress(typed: string): string | null {
  const trimmed = typed.trim();
  if (trimmed.length > MAX_LENGTH) return null;
  const [, local, written] = /^([^@]+)@([^@]+)$/.exec(trimmed) ?? [];
  if (!local || !written || !LOCAL_PART.test(local)) return null;
  const domain = asciiDomain(written);
  if (!domain || !ASCII_DOMAIN.test(domain)) return null;
  const address = `${local}@${domain}`;
  return address.length <= MAX_LENGTH ? address : null;
}

/** The same for one mailbox, whatever its letter case and however an international domain is written. */
export function comparableAddress(address: string): string {
  return (canonicalAddress(address) ?? address).toLowerCase();
}
