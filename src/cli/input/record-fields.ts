function isEscaped(json: string, index: number): boolean {
  let start = index;
  while (json[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

/** A pattern for strings would overflow on a long page, so their ends are searched for. */
function* tokensOf(json: string): Generator<string> {
  const token = /["{}[\]:,]|[^\s"{}[\]:,]+/g;
  for (let match = token.exec(json); match !== null; match = token.exec(json)) {
    if (match[0] === '"') {
      do token.lastIndex = json.indexOf('"', token.lastIndex) + 1;
      while (isEscaped(json, token.lastIndex - 1));
      if (token.lastIndex === 0) return;
    }
    yield json.slice(match.index, token.lastIndex);
  }
}

/** The values of a JSON object's own fields as they are written, without white space. The last of a name counts. */
export function sourcesOfFields(json: string, names: string[]): Map<string, string> {
  const sources = new Map<string, string>();
  let name: string | null = null;
  let depth = 0;
  for (const token of tokensOf(json)) {
    if (depth === 1 && (token === ',' || token === '}')) {
      name = null;
    } else if (depth === 1 && name === null) {
      name = JSON.parse(token);
    } else if (name !== null && names.includes(name)) {
      sources.set(name, depth === 1 && token === ':' ? '' : sources.get(name) + token);
    }
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
  }
  return sources;
}
