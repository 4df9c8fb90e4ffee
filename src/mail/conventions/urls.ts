import { cleanHref, decoded } from '../../core/links/urls.js';
import { holdsPlaceholder } from '../../core/parse/placeholders.js';

/** These lead somewhere only inside the client that shows the message. */
const INSIDE_THE_CLIENT = /^(?:cid|mid|about|blob|x-msg|applewebdata|x-apple-data-detectors):/i;
const CONTACT_SCHEME = /^(?:mailto|tel|sms|callto):/i;

/** What a reader of an email can use of a URL: an address or number stands alone. Null if that is nothing. */
export function urlForMail(url: string): string | null {
  if (!CONTACT_SCHEME.test(url)) return INSIDE_THE_CLIENT.test(url) ? null : url;
  const contact = url.replace(CONTACT_SCHEME, '');
  if (holdsPlaceholder(contact)) return contact;
  return cleanHref(decoded(contact.split('?', 1)[0] as string).replaceAll('%40', '@'));
}
