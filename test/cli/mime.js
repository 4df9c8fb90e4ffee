const crlf = (lines) => lines.join('\r\n');

/** A MIME part, or a whole message, from its header lines and its body. */
export function part(headers, body) {
  return crlf([...headers, '', body]);
}

export function multipart(kind, parts, headers = []) {
  const body = crlf([...parts.flatMap((each) => [`--${kind}`, each]), `--${kind}--`, '']);
  return part([...headers, 'MIME-Version: 1.0', `Content-Type: multipart/${kind}; boundary=${kind}`], body);
}
