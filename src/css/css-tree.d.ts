declare module 'css-tree/tokenizer' {
  export function tokenize(css: string, onToken: (type: number, start: number, end: number) => void): void;
  export const tokenTypes: Record<
    'WhiteSpace' | 'Comment' | 'CDO' | 'CDC' | 'Semicolon' | 'LeftCurlyBracket' | 'RightCurlyBracket',
    number
  >;
}
