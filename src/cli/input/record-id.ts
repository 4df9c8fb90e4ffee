function isEscaped(json: string, index: number): boolean {
  let start = index;
  while (json[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

/** The tokens of valid JSON. A pattern for strings would overflow on a long page, so their ends are searched for. */
function* tokensOf(json: string): Generator<string> {
  const token = /["{}[\]:,]|[^\s"{}[\]:,]+/g;
  for (let match = token.exec(json); match !== null; match = token.exec(json)) {
    if (match[0] === '"') {
      do token.lastIndex = json.indexOf('"', token.lastIndex) + 1;
      while (isEscaped(json, token.lastIndex - 1));
    }
    yield json.slice(match.index, token.lastIndex);
  }
}

/** The value of a valid JSON object's own `id` as it is written, without white space. The last one counts. */
export function sourceOfId(json: string): string {
  let id: string[] = [];
  let member: string[] = [];
  let depth = 0;
  for (const token of tokensOf(json)) {
    if (depth === 1 && (token === ',' || token === '}')) {
      if (JSON.parse(member[0] ?? '""') === 'id') id = member.slice(2);
      member = [];
    } else if (depth > 0) {
      member.push(token);
    }
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
  }
  return id.join('');
}
