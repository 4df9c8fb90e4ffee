// The template syntax that email leaves as it is written.

/** A template engine reads code before any browser does, so it may hold what looks like a tag. */
export const PLACEHOLDER_FORMS: readonly { opener: string; closer: string; isCode: boolean }[] = [
  { opener: '{{', closer: '}}', isCode: false },
  { opener: '{%', closer: '%}', isCode: false },
  { opener: '${', closer: '}', isCode: false },
  { opener: '*|', closer: '|*', isCode: false },
  { opener: '%%=', closer: '=%%', isCode: false },
  { opener: '%%[', closer: ']%%', isCode: false },
  { opener: '<%', closer: '%>', isCode: true },
  { opener: '<?php', closer: '?>', isCode: true },
  { opener: '<?=', closer: '?>', isCode: true },
];

/** `%x%`, `%%x%%`, `{x}`, `[x]`, and a name between marks such as `::x::` or `-x-`. `%C3%A9` is none. */
const NAME_IN_URL = /%[\w.-]+%(?![\da-f]{2})|%%|\{[\w.]+\}|^\[.*\]$|^([-:#@$*_~=]{1,2})[\w.]+\1$/i;

export function holdsPlaceholder(url: string): boolean {
  return NAME_IN_URL.test(url) || PLACEHOLDER_FORMS.some(({ opener }) => url.includes(opener));
}
