/** What went wrong, for programs to branch on. */
export type PlaintreeErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_OPTION'
  | 'ROOT_NOT_FOUND'
  | 'INPUT_TOO_LONG'
  | 'TOO_MANY_NODES'
  | 'TOO_FEW_PAGES'
  | 'ENCODING'
  | 'NO_WORKERS'
  | 'RESULT_TOO_LARGE'
  | 'TOO_COMPLEX';

/** The one error that plaintree throws. Its message names the cause and the way out. */
export class PlaintreeError extends Error {
  override readonly name = 'PlaintreeError';
  readonly code: PlaintreeErrorCode;

  constructor(code: PlaintreeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function invalidInput(message: string): PlaintreeError {
  return new PlaintreeError('INVALID_INPUT', message);
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
